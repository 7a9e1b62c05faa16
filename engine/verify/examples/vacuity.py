"""Tells which assertions prove nothing, because no logic can affect them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product

from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.terms import Const, Formula, If, Op, Term, Var, values_in
from engine.language.ir.walk import find_all

_MOST_ATOMS = 8
_OPPOSITES = {"!=": "==", ">=": "<", ">": "<="}


def is_vacuous(program: p.Program, formula: Formula) -> bool:
    """Whether a question about the end of a run comes out the same, whatever the rules and steps say."""
    reads_logic = any(values_in(formula.term)) or _worked_out(program).intersection(formula.reads)
    return not reads_logic or _is_settled_by_form(formula.term)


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
    atoms = _atoms(term) if term.type == t.BOOL else None
    if atoms is None or len(atoms) > _MOST_ATOMS:
        return False
    rows = product((False, True), repeat=len(atoms))
    return len({_truth(term, dict(zip(atoms, row, strict=True))) for row in rows}) == 1


def _normal(term: Term) -> Term:
    """Spells a comparison as its opposite denied, and works out one whose sides are the same or fixed."""
    match term:
        case Op(sign, args) if sign in _OPPOSITES:
            return Op("not", (Op(_OPPOSITES[sign], args, t.BOOL),), t.BOOL)
        case Op("==" | "<=" | "<" as sign, (a, b)) if a == b:
            return Const(sign != "<", t.BOOL)
        case Op("==" | "<=" | "<" as sign, (Const(int(a)), Const(int(b)))):
            return Const({"==": a == b, "<=": a <= b, "<": a < b}[sign], t.BOOL)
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
