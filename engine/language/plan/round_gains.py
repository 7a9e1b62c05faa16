"""What one round of a loop adds to each of its totals, as a single term for each."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.language.ir.terms import (
    ONE,
    ZERO,
    Const,
    Each,
    If,
    Op,
    Read,
    Term,
    Var,
    subterms,
    variables,
)
from engine.language.ir.types import INT, ListOf, Type
from engine.language.plan import steps as s
from engine.language.plan.effects import Effect, effect
from engine.language.plan.inlining import is_small, located
from engine.language.plan.terms import substituted
from engine.language.plan.variable_use import Names

_EXTREMES = {"max": "greatest", "min": "least"}


class Gain(NamedTuple):
    """`how` is `+`, `join`, `max` or `min`. For all but the first, the term is a list."""

    how: str
    term: Term
    type: Type

    @property
    def blank(self) -> Const:
        return ZERO if self.how == "+" else Const((), self.term.type)

    def over(self, local: str, items: Term) -> Term:
        return Each("sum" if self.how == "+" else "concat", local, items, None, self.term, self.term.type)

    def onto(self, total: str, gained: Term) -> Term:
        """The total, once it has gained this much."""
        start = Var(total, self.type)
        if self.how not in _EXTREMES:
            return Op(self.how, (start, gained), self.type)
        both = Op("join", (Op("list", (start,), gained.type), gained), gained.type)
        return Op(_EXTREMES[self.how], (both,), self.type)


class _Unfit(Exception):
    """The round does more than add to its totals."""


def gains_of(body: s.Block, totals: Names, known: Mapping[str, Term]) -> dict[str, Gain] | None:
    """`known` gives the variables that the loop sets for the round. None if the round does anything else."""
    try:
        return _Round(totals, s.use_of(body).writes.union(known), dict(known)).play(body)
    except _Unfit:
        return None


@dataclass
class _Round:
    totals: Names
    varying: Names
    known: dict[str, Term]
    gains: dict[str, Gain] = field(default_factory=dict)

    def play(self, block: s.Block) -> dict[str, Gain]:
        for step in block:
            if isinstance(step, s.Fork):
                self._fork(step)
            elif not isinstance(step, s.Assign) or step.counts:
                raise _Unfit
            elif step.variable in self.totals:
                gain = _gain(located(step.formula), step.variable)
                self._add(step.variable, gain._replace(term=self._term(gain.term, Effect.REFUSES)))
            else:
                self.known[step.variable] = self._term(step.formula.term, Effect.NONE)
        return self.gains

    def _term(self, term: Term, tolerated: Effect) -> Term:
        inside = (each.value.reads for each in subterms(term) if isinstance(each, Read))
        if effect(term) > tolerated or not all(map(self.varying.isdisjoint, inside)):
            raise _Unfit
        term = substituted(term, self.known, Var)
        if not is_small(term) or not self.varying.isdisjoint(variables(term)):
            raise _Unfit
        return term

    def _add(self, total: str, gain: Gain) -> None:
        if earlier := self.gains.get(total):
            if earlier.how != gain.how:
                raise _Unfit
            both = Op(
                "+" if gain.how == "+" else "join", (earlier.term, gain.term), _wider(earlier.term, gain.term)
            )
            gain = gain._replace(term=self._term(both, Effect.REFUSES))
        self.gains[total] = gain

    def _fork(self, fork: s.Fork) -> None:
        yes, no = sides = [_Round(self.totals, self.varying, dict(self.known)) for _ in fork.blocks()]
        for side, block in zip(sides, fork.blocks(), strict=True):
            side.play(block)
        gains = no.gains | yes.gains
        test = self._term(located(fork.test), Effect.REFUSES if gains else Effect.NONE)
        for name in sorted(fork.use.writes & yes.known.keys() & no.known.keys()):
            a, b = yes.known[name], no.known[name]
            self.known[name] = If(test, a, b, _wider(a, b))
        for total, gain in gains.items():
            if no.gains.get(total, gain).how != gain.how:
                raise _Unfit
            a, b = (side.gains[total].term if total in side.gains else gain.blank for side in sides)
            term = Op("int", (test,), INT) if (a, b) == (ONE, ZERO) else If(test, a, b, _wider(a, b))
            self._add(total, gain._replace(term=term))


def _wider(a: Term, b: Term) -> Type:
    return b.type if a.type == INT else a.type


def _gain(term: Term, total: str) -> Gain:
    match term:
        case Op("+" | "join" as how, (Var(name), gain)) if name == total:
            return Gain(how, gain, term.type)
        case Op("+", (gain, Var(name))) if name == total:
            return Gain("+", gain, term.type)
        case Op("-", (Var(name), loss)) if name == total:
            return Gain("+", Op("negate", (loss,), loss.type), term.type)
        case Op("+" | "-" as sign, (first, more)) if (some := _gain(first, total)).how == "+":
            return Gain("+", Op(sign, (some.term, more), _wider(some.term, more)), term.type)
        case Op("max" | "min" as how, (a, b)):
            for own, rival in ((a, b), (b, a)):
                if isinstance(own, Var) and own.name == total:
                    return Gain(how, Op("list", (rival,), ListOf(rival.type)), term.type)
        case _:
            pass
    raise _Unfit
