"""Questions about terms that several passes share."""

from collections.abc import Mapping
from dataclasses import replace

from engine.language.ir.operations import MEASURES
from engine.language.ir.terms import (
    Const,
    Each,
    Formula,
    If,
    Local,
    Op,
    Read,
    Term,
    Var,
    parts,
    subterms,
    with_parts,
)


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


def substituted(term: Term, given: Mapping[str, Term], kind: type[Local | Var] = Local) -> Term:
    """The term with others in place of some of its locals, or of its own variables."""
    if isinstance(term, kind):
        return given.get(term.name, term)
    if not isinstance(term, Each):
        return with_parts(term, [substituted(part, given, kind) for part in parts(term)])
    inner = {name: each for name, each in given.items() if kind is Var or name != term.local}
    source, *rest = parts(term)
    if term.local in (taken := set().union(*map(free_locals, inner.values()))):
        taken.update(*map(free_locals, rest), inner)
        local = max(sorted(taken), key=len) + "_"
        rest = [_renamed(part, term.local, local) for part in rest]
        term = replace(term, local=local)
    return with_parts(
        term, [substituted(source, given, kind), *(substituted(part, inner, kind) for part in rest)]
    )


def _renamed(term: Term, old: str, new: str) -> Term:
    local = next((each for each in subterms(term) if isinstance(each, Local) and each.name == old), None)
    return substituted(term, {old: Local(new, local.type)}) if local else term
