"""Questions about terms that several passes share."""

from engine.language.ir.operations import MEASURES
from engine.language.ir.terms import Const, Each, Formula, If, Local, Op, Read, Term, Var, parts


def is_costly(term: Term) -> bool:
    """Whether remembering a term's value is cheaper than working it out again."""
    if isinstance(term, Each | Read) or (isinstance(term, Op) and term.name in MEASURES):
        return True
    return any(map(is_costly, parts(term)))


def free_locals(term: Term) -> set[str]:
    found = [free_locals(part) for part in parts(term)]
    match term:
        case Local(name):
            return {name}
        case Each():
            return found[0] | (set().union(*found[1:]) - {term.local})
        case Const() | Var() | Op() | If() | Read():
            return set().union(*found)


def depth(term: Term) -> int:
    return 1 + max(map(depth, parts(term)), default=0)


def with_term(formula: Formula, term: Term) -> Formula:
    """A refusal still names the editor's own words and their place."""
    return formula if term is formula.term else Formula(term, formula.text, formula.place)
