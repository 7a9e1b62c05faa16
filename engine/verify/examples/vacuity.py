"""Tells which assertions prove nothing, because no logic can affect them."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product

from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.terms import (
    ONE,
    Const,
    Formula,
    If,
    Op,
    Term,
    Var,
    values_in,
    variables,
)
from engine.language.ir.walk import find_all

_MOST_ATOMS = 8
_OPPOSITES = {"!=": "==", ">=": "<", ">": "<="}


def is_vacuous(program: p.Program, formula: Formula) -> bool:
    """Whether a question about the end of a run comes out the same, whatever the rules and steps say."""
    worked = _worked_out(program)
    return not any(any(values_in(each)) or worked & variables(each) for each in _live_parts(formula.term))


def is_constant(term: Term) -> bool:
    """Whether not even an input can affect it."""
    return not any(any(values_in(each)) or variables(each) for each in _live_parts(term))


def _live_parts(term: Term) -> set[Term]:
    """The parts that can make a difference. `hits * 0 + range == 5` has only `range`."""
    if term.type != t.BOOL:
        return _sum(term).keys() - {ONE}
    found: set[Term] = set()
    for atom in () if _is_settled_by_form(term) else _atoms(term):
        match atom:
            case Op("==" | "<=" | "<", (a, b)):
                found |= _difference(a, b).keys() - {ONE}
            case _:
                found.add(atom)
    return found


def _sum(term: Term) -> dict[Term, Fraction]:
    """The term as a sum of multiples of its parts. The constant in it is a multiple of `ONE`."""
    match term:
        case Const(int() | Fraction() as value):
            return _added((Fraction(value), {ONE: Fraction(1)}))
        case Op("+", (a, b)):
            return _added((1, _sum(a)), (1, _sum(b)))
        case Op("-", (a, b)):
            return _difference(a, b)
        case Op("negate", (a,)):
            return _added((-1, _sum(a)))
        case Op("*" | "/" as sign, (a, b)):
            left, right = _sum(a), _sum(b)
            if sign == "*" and left.keys() <= {ONE}:
                left, right = right, left
            factor = right.get(ONE, Fraction())
            if right.keys() <= {ONE} and (factor or sign == "*"):
                return _added((factor if sign == "*" else 1 / factor, left))
            return {term: Fraction(1)}
        case _:
            return {term: Fraction(1)}


def _difference(a: Term, b: Term) -> dict[Term, Fraction]:
    return _added((1, _sum(a)), (-1, _sum(b)))


def _added(*multiples: tuple[Fraction | int, Mapping[Term, Fraction]]) -> dict[Term, Fraction]:
    total: dict[Term, Fraction] = {}
    for factor, parts in multiples:
        total |= {part: total.get(part, 0) + factor * times for part, times in parts.items()}
    return {part: times for part, times in total.items() if times}


@lru_cache(maxsize=64)
def _worked_out(program: p.Program) -> frozenset[str]:
    """The variables that may end as something other than a copy of what was given."""
    worked: set[str] = set()

    def assign(assignments: Iterable[p.Assignment], may_skip: bool) -> None:
        for each in assignments:
            term = each.formula.term
            is_copy = isinstance(term, Var) and term.name not in worked and not may_skip
            (worked.discard if is_copy else worked.add)(each.variable)

    def follow(procedure: p.Program, may_skip: bool) -> None:
        may_stop = may_skip
        for step in procedure.body:
            if isinstance(step, p.Set):
                assign(step.assignments, may_stop)
            elif isinstance(step, p.Call):
                assign(step.enter, may_stop)
                follow(step.procedure, may_stop)
                assign(step.leave, may_stop)
            else:
                worked.update(step.writes)
                may_stop |= any(each.what == "procedure" for each in find_all([step], p.Stop))
        assign(procedure.finish.assignments, may_skip)

    follow(program, may_skip=False)
    return frozenset(worked)


def _is_settled_by_form(term: Term) -> bool:
    """As `hit or not hit` and `hits == hits` are. Each part that is not plain logic is tried both ways."""
    atoms = _atoms(term)
    if len(atoms) > _MOST_ATOMS:
        return False
    rows = product((False, True), repeat=len(atoms))
    return len({_truth(term, dict(zip(atoms, row, strict=True))) for row in rows}) == 1


def _normal(term: Term) -> Term:
    """Spells a comparison as its opposite denied, and works out one whose sides differ by a constant."""
    match term:
        case Op(sign, args) if sign in _OPPOSITES:
            return Op("not", (Op(_OPPOSITES[sign], args, t.BOOL),), t.BOOL)
        case Op("==" | "<=" | "<" as sign, (a, b)) if (gap := _difference(a, b)).keys() <= {ONE}:
            lead = gap.get(ONE, 0)
            return Const({"==": lead == 0, "<=": lead <= 0, "<": lead < 0}[sign], t.BOOL)
        case _:
            return term


def _atoms(term: Term) -> set[Term]:
    match _normal(term):
        case Const():
            return set()
        case Op("not", (inner,)):
            return _atoms(inner)
        case If(test, then, otherwise):
            return _atoms(test) | _atoms(then) | _atoms(otherwise)
        case atom:
            return {atom}


def _truth(term: Term, atoms: Mapping[Term, bool]) -> bool:
    match _normal(term):
        case Const(value):
            return bool(value)
        case Op("not", (inner,)):
            return not _truth(inner, atoms)
        case If(test, then, otherwise):
            return _truth(then if _truth(test, atoms) else otherwise, atoms)
        case atom:
            return atoms[atom]
