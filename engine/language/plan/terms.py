"""Questions about terms, and ways to rebuild them, that several passes share."""

from collections.abc import Sequence
from dataclasses import replace

from engine.language.ir.terms import Each, Formula, If, Local, Op, Read, Term, parts

_MEASURES = frozenset(("gap", "in_sight", "models_met", "terrain_met", "along"))


def is_costly(term: Term) -> bool:
    """Whether remembering a term's value is cheaper than working it out again."""
    if isinstance(term, Each | Read) or (isinstance(term, Op) and term.name in _MEASURES):
        return True
    return any(map(is_costly, parts(term)))


def rebuilt(term: Term, new: Sequence[Term]) -> Term:
    """The term with these in place of its `parts`."""
    if all(a is b for a, b in zip(parts(term), new, strict=True)):
        return term
    match term:
        case Op() | Read():
            return replace(term, args=tuple(new))
        case If():
            return If(new[0], new[1], new[2], term.type)
        case Each():
            return Each(term.fold, term.local, new[0], new[1] if term.where else None, new[-1], term.type)
    return term


def free_locals(term: Term) -> set[str]:
    if isinstance(term, Local):
        return {term.name}
    found = [free_locals(part) for part in parts(term)]
    if isinstance(term, Each):
        return found[0] | (set().union(*found[1:]) - {term.local})
    return set().union(*found)


def depth(term: Term) -> int:
    return 1 + max(map(depth, parts(term)), default=0)


def with_term(formula: Formula, term: Term) -> Formula:
    """A refusal still names the editor's own words and their place."""
    return formula if term is formula.term else Formula(term, formula.text, formula.place)
