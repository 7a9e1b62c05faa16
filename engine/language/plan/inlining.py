"""Writes a rule's value in line, so that the passes see what a formula means wherever it was written."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from engine.language.ir import terms as t
from engine.language.ir.terms import Cancel, Formula, Local, Read, Term, Value, Var
from engine.language.ir.types import ListOf
from engine.language.plan.effects import effect, own_effect
from engine.language.plan.terms import depth, free_locals, substituted, with_term

_LOCATED = "#located"
_LARGEST, _DEEPEST = 300, 24
"""Values that each read the next twice would otherwise double a term at every level."""


@lru_cache(maxsize=20_000)
def inlined(formula: Formula) -> Formula:
    return with_term(formula, _inlined(formula.term)) if any(t.values_in(formula.term)) else formula


def is_small(term: Term) -> bool:
    return next(islice(t.subterms(term), _LARGEST, None), None) is None and depth(term) <= _DEEPEST


def located(formula: Formula) -> Term:
    """Its term, to go in another formula. A part that can refuse does so in its own words and place."""

    def walk(term: Term) -> Term:
        if isinstance(term, Read) or not own_effect(term):
            return t.with_parts(term, [walk(part) for part in t.parts(term)])
        parameters = tuple(Local(f"p{at}", part.type) for at, part in enumerate(t.parts(term)))
        base = with_term(formula, t.with_parts(term, parameters))
        value = Value(_LOCATED, _LOCATED, parameters, base, (), term.type)
        return Read(value, tuple(map(walk, t.parts(term))), term.type)

    return walk(inlined(formula).term)


def unlocated(term: Term) -> Term:
    """The operation that a part of a `located` term stands for, and any other term as it is."""
    if isinstance(term, Read) and term.value.name == _LOCATED:
        return t.with_parts(term.value.base.term, term.args)
    return term


def _inlined(term: Term) -> Term:
    term = t.with_parts(term, [_inlined(part) for part in t.parts(term)])
    if not isinstance(term, Read) or term.value.name == _LOCATED or any(map(effect, term.args)):
        return term
    given = {each.name: arg for each, arg in zip(term.value.parameters, term.args, strict=True)}
    written = _lifted(term, given) if term.value.changes else substituted(_body(term.value), given)
    return written if is_small(written) else term


@lru_cache(maxsize=5_000)
def _body(value: Value) -> Term:
    return located(value.base)


def _lifted(read: Read, given: Mapping[str, Term]) -> Term:
    """A value that rules change stays whole, but what it asks of a list becomes an argument."""
    value = read.value
    names = {each.name for each in value.parameters}
    lifted: dict[Term, Local] = {}

    def lift(term: Term) -> Term:
        if not any(map(_is_list, t.subterms(term))):
            return term
        if effect(term) or not free_locals(term) <= names:
            hides = isinstance(term, t.Each) and term.local in names
            return term if hides else t.with_parts(term, [lift(part) for part in t.parts(term)])
        return lifted.setdefault(term, Local(f"lifted{len(names) + len(lifted)}", term.type))

    changed = _with_formulas(value, lambda formula: with_term(formula, lift(inlined(formula).term)))
    if not lifted:
        return read
    used = set().union(*(free_locals(formula.term) for formula in changed.formulas()))
    arguments = {each: given[each.name] for each in value.parameters if each.name in used}
    arguments |= {local: substituted(term, given) for term, local in lifted.items()}
    return Read(replace(changed, parameters=tuple(arguments)), tuple(arguments.values()), read.type)


def _is_list(term: Term) -> bool:
    return isinstance(term, Var | Local) and isinstance(term.type, ListOf)


def _with_formulas(value: Value, change: Callable[[Formula], Formula]) -> Value:
    def cancels(every: tuple[Cancel, ...]) -> tuple[Cancel, ...]:
        return tuple(replace(c, when=c.when and change(c.when), cancels=cancels(c.cancels)) for c in every)

    changes = tuple(
        replace(c, operand=change(c.operand), when=c.when and change(c.when), cancels=cancels(c.cancels))
        for c in value.changes
    )
    return replace(value, base=change(value.base), changes=changes)
