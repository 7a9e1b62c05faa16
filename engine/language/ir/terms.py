"""Typed expressions: the small core to which everything that an editor writes is rewritten."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import is_
from typing import Literal, TypeAlias

from engine.content.models.base import Metadata, Text
from engine.content.models.logic import Verb
from engine.language.ir.types import BOOL, INT, NUMBER, Type
from engine.language.ir.values import Data
from engine.problems import Place

BOARD_VARIABLE = "board"
"""The one board of a run. Every other variable is called `procedure.name`."""


@dataclass(frozen=True, slots=True)
class Const:
    value: Data
    type: Type


TRUE, FALSE = Const(True, BOOL), Const(False, BOOL)
ZERO, ONE = Const(0, INT), Const(1, INT)


@dataclass(frozen=True, slots=True)
class Var:
    name: str
    type: Type


@dataclass(frozen=True, slots=True)
class Local:
    """A comprehension's item, a value's parameter, or `die`. The name is a plain ASCII identifier."""

    name: str
    type: Type


@dataclass(frozen=True, slots=True)
class Op:
    """An operation from `engine.language.operations`. Its arguments are worked out left to right."""

    name: str
    args: tuple["Term", ...]
    type: Type


@dataclass(frozen=True, slots=True)
class If:
    """Works out one side only. `and` and `or` are written with it."""

    test: "Term"
    then: "Term"
    otherwise: "Term"
    type: Type


@dataclass(frozen=True, slots=True)
class Each:
    """`item` for each `local` in `source` for which `where` holds. `any` and `all` stop early."""

    fold: Literal["list", "concat", "sum", "any", "all"]
    local: str
    source: "Term"
    where: "Term | None"
    item: "Term"
    type: Type


@dataclass(frozen=True, slots=True)
class Read:
    """A reading of a rule's value."""

    value: "Value"
    args: tuple["Term", ...]
    type: Type


Term: TypeAlias = Const | Var | Local | Op | If | Each | Read


@dataclass(frozen=True, eq=False)
class Formula:
    """A whole expression, with the editor's own text and its place for traces and errors."""

    term: Term
    text: Text[str]
    place: Metadata[Place]

    @cached_property
    def reads(self) -> tuple[str, ...]:
        """The variables that it reads, through values too, in sorted order."""
        return tuple(sorted(variables(self.term)))

    @cached_property
    def values(self) -> tuple["Value", ...]:
        return tuple(values_in(self.term))


@dataclass(frozen=True, eq=False)
class Cancel:
    """`rule` switches something off while `when` holds, unless it is itself cancelled."""

    rule: str
    when: Formula | None
    cancels: tuple["Cancel", ...]


@dataclass(frozen=True, eq=False)
class Change:
    """One rule's change to a value. The operand of `round` is true for up and false for down."""

    rule: str
    verb: Verb
    operand: Formula
    when: Formula | None
    beats: tuple[str, ...]
    cancels: tuple[Cancel, ...]


@dataclass(frozen=True, eq=False)
class Value:
    """A rule's value or table, typed for one procedure and one set of argument types.

    Its formulas may use `parameters` as locals. Its changes are sorted by verb, then by rule.
    """

    name: str
    rule: str
    parameters: tuple[Local, ...]
    base: Formula
    changes: tuple[Change, ...]
    type: Type

    def formulas_by_rule(self) -> Iterator[tuple[str, Formula]]:
        yield self.rule, self.base
        for change in self.changes:
            yield change.rule, change.operand
            yield from conditions_by_rule(change.rule, change.when, change.cancels)

    def formulas(self) -> Iterator[Formula]:
        return (formula for _, formula in self.formulas_by_rule())

    @cached_property
    def reads(self) -> tuple[str, ...]:
        return tuple(sorted({name for formula in self.formulas() for name in formula.reads}))


def conditions_by_rule(
    rule: str, when: Formula | None, cancels: tuple[Cancel, ...]
) -> Iterator[tuple[str, Formula]]:
    if when:
        yield rule, when
    for cancel in cancels:
        yield from conditions_by_rule(cancel.rule, cancel.when, cancel.cancels)


def conditions(when: Formula | None, cancels: tuple[Cancel, ...]) -> Iterator[Formula]:
    """Every condition that decides whether a change or trigger is in play."""
    return (formula for _, formula in conditions_by_rule("", when, cancels))


def parts(term: Term) -> tuple[Term, ...]:
    """Its children. Walkers ask this, and have no case for each term."""
    # Every pass comes through here, and a `match` on classes takes several times as long.
    if type(term) is Op or type(term) is Read:
        return term.args
    if type(term) is If:
        return term.test, term.then, term.otherwise
    if type(term) is Each:
        return (term.source, term.where, term.item) if term.where else (term.source, term.item)
    return ()


def with_parts(term: Term, new: Sequence[Term]) -> Term:
    """The term with these in place of its `parts`."""
    if all(map(is_, parts(term), new)):
        return term
    match term:
        case Op():
            return Op(term.name, tuple(new), term.type)
        case Read():
            return Read(term.value, tuple(new), term.type)
        case If():
            return If(new[0], new[1], new[2], term.type)
        case Each():
            return Each(term.fold, term.local, new[0], new[1] if term.where else None, new[-1], term.type)
        case Const() | Var() | Local():
            return term


def subterms(term: Term) -> Iterator[Term]:
    """The term and all of its parts, without looking inside the values that it reads."""
    waiting = [term]
    while waiting:
        yield (term := waiting.pop())
        waiting += parts(term)[::-1]


def variables(term: Term) -> set[str]:
    found, terms = set(), [term]
    for each in terms:
        if type(each) is Var:
            found.add(each.name)
        else:
            terms += parts(each)
            if type(each) is Read:
                found.update(each.value.reads)
    return found


def cost(term: Term) -> int:
    """Roughly the eighths of a unit of work that a term takes, leaving out its loops and readings."""
    slow, terms = 0, [term]
    for each in terms:
        terms += parts(each)
        slow += type(each) is Op and each.type == NUMBER
    return len(terms) + 15 * slow


def values_in(term: Term) -> Iterator[Value]:
    return (each.value for each in subterms(term) if isinstance(each, Read))
