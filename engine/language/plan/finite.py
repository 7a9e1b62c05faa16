"""Finds questions that have finitely many answers although a total in them has no bound.

`total >= 10` is one. Every total from some cap up can then stand as one number, "at least the cap",
and the odds are exact. A comparison that such a number cannot settle raises the cap as the plan runs.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeAlias

from engine.language.ir.program import DIE
from engine.language.ir.terms import (
    ZERO,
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
    with_parts,
)
from engine.language.ir.types import INT, NUMBER
from engine.language.plan import steps as s
from engine.language.plan.inlining import is_small, unlocated
from engine.language.plan.terms import with_term
from engine.language.plan.totals import only_adds
from engine.language.plan.walk import every_step, map_blocks, map_formulas

_Side: TypeAlias = int
"""1 if a value may be known only to be at least some number, -1 if at most, and 0 if it is always exact."""

_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_KEEP_THEIR_SIDE = ("+", "floor", "ceil", "list", "join", "reversed", "zip")
_TAKE_FROM_THE_FIRST = ("index", "slice", "field")
_LARGEST_FACTOR = 1_000


class _Infinite(Exception):
    """A value that has no bound is used in a way that needs all of it."""


def finite(block: s.Block) -> s.Block:
    """The block with its endless totals capped, or the block itself if the answer needs them whole."""
    steps = list(every_step(block))
    growing = any(isinstance(step, s.While) and _counters(step) for step in steps)
    exploding = any(isinstance(step, s.Pool) and step.explode for step in steps)
    for counters in [True] * growing + [False] * exploding:
        capping = _Capping(counters)
        try:
            known = None
            while known != capping.sides:
                known, capped = dict(capping.sides), capping.block(block)
        except _Infinite:
            continue
        if s.ANSWER not in capping.sides:
            return capped
    return block


def _counters(loop: s.While) -> list[str]:
    """The totals that an endless loop does nothing with but add to."""
    if not loop.endless or loop.sure or not loop.use.rolls:
        return []
    steps, totals = list(every_step((loop,))), loop.use.reads & loop.use.writes
    return [name for name in sorted(totals) if all(only_adds(step, frozenset((name,))) for step in steps)]


def _agreed(*sides: _Side) -> _Side:
    if min(sides) < 0 < max(sides):
        raise _Infinite
    return max(sides, key=abs)


class _Capping:
    """A variable has one side wherever it is used."""

    def __init__(self, counters: bool) -> None:
        self.counters = counters
        self.sides: dict[str, _Side] = {}

    def _set(self, variable: str, side: _Side) -> None:
        if side:
            self.sides[variable] = _agreed(side, self.sides.get(variable, 0))

    def block(self, block: s.Block) -> s.Block:
        return tuple(map(self._step, block))

    def _step(self, step: s.Step) -> s.Step:
        match step:
            case s.Assign() if not self.sides.keys().isdisjoint(step.formula.reads):
                term, side = self._term(step.formula.term, {})
                if side and (step.counts or step.most is not None):
                    raise _Infinite
                self._set(step.variable, side)
                return replace(step, formula=with_term(step.formula, term))
            case s.Pool():
                return self._pool(step)
            case s.For():
                self._set(step.variable, self.sides.get(step.items, 0))
            case s.Repeat(count=count) | s.Memo(count=count) if count in self.sides:
                raise _Infinite
            case s.Decide() if not self.sides.keys().isdisjoint(step.use.reads):
                raise _Infinite
            case _:
                pass
        step = map_formulas(map_blocks(step, self.block), self._exact)
        if isinstance(step, s.While) and self.counters:
            return replace(step, body=(*step.body, *(self._cap(step, name) for name in _counters(step))))
        return step

    def _cap(self, loop: s.While, counter: str) -> s.Assign:
        self._set(counter, 1)
        term = Op("capped", (Var(counter, NUMBER),), NUMBER)
        return s.Assign(loop.place, counter, Formula(term, "the loop's totals", loop.place))

    def _pool(self, pool: s.Pool) -> s.Pool:
        if not self.sides.keys().isdisjoint(pool.use.reads - s.reads_of(pool.formulas())):
            raise _Infinite
        tallies, capped = [], bool(pool.explode) and not pool.averaged
        for tally in pool.tallies:
            term, side = self._term(tally.formula.term, {DIE: int(capped)})
            # One pool's dice have one cap, above all its exact totals, so the least of them is right too.
            is_die = isinstance(term, Op) and [type(each) for each in term.args] == [Local]
            if (tally.fold, side) in (("greatest", -1), ("least", 1)) and not is_die:
                raise _Infinite
            self._set(tally.variable, side)
            tallies.append(replace(tally, formula=with_term(tally.formula, term)))
        faces_only = map_formulas(replace(pool, tallies=()), self._exact)
        assert isinstance(faces_only, s.Pool)
        return replace(faces_only, tallies=tuple(tallies), capped=capped)

    def _exact(self, formula: Formula) -> Formula:
        if self.sides.keys().isdisjoint(formula.reads):
            return formula
        term, side = self._term(formula.term, {})
        if side:
            raise _Infinite
        return with_term(formula, term)

    def _term(self, term: Term, locals_: Mapping[str, _Side]) -> tuple[Term, _Side]:
        if isinstance(term, Var | Local):
            return term, (self.sides if isinstance(term, Var) else locals_).get(term.name, 0)
        if isinstance(term, Read) and not self.sides.keys().isdisjoint(term.value.reads):
            raise _Infinite
        found: list[tuple[Term, _Side]] = []
        for part in parts(term):
            inside = {**locals_, term.local: found[0][1]} if found and isinstance(term, Each) else locals_
            found.append(self._term(part, inside))
        term, sides = with_parts(term, [part for part, _ in found]), [side for _, side in found]
        if not any(sides):
            return term, 0
        if isinstance(term, If | Each):
            return term, _agreed(*sides[1:])
        if not isinstance(op := unlocated(term), Op) or not is_small(op):
            raise _Infinite
        guarded, side = _operation(op, sides)
        return term if guarded is op else guarded, side


def _operation(op: Op, sides: list[_Side]) -> tuple[Term, _Side]:
    match op.name, op.args:
        case name, _ if name in _KEEP_THEIR_SIDE:
            return op, _agreed(*sides)
        case name, _ if name in _TAKE_FROM_THE_FIRST and not any(sides[1:]):
            return op, sides[0]
        case "len", _:
            return op, 0
        case "negate", _:
            return op, -sides[0]
        case "-", _:
            return op, _agreed(sides[0], -sides[1])
        case "*", (Const(int(factor)), _) | (_, Const(int(factor))) if 0 < factor <= _LARGEST_FACTOR:
            return op, _agreed(*sides)
        case "//", (_, Const(int(divisor))) if divisor > 0:
            return replace(op, name="quotient"), sides[0]
        case "max" | "greatest", _ if min(sides) >= 0:
            return op, 1
        case "min" | "least", _ if max(sides) <= 0:
            return op, -1
        case name, (a, b) if not all(sides) and {a.type, b.type} <= {INT, NUMBER}:
            lead = Op("signed", (Op("-", (a, b), NUMBER),), NUMBER)
            if name in _COMPARISONS:
                return replace(op, args=(lead, ZERO)), 0
            if name in ("min", "max"):
                return Op("+", (b, replace(op, args=(lead, ZERO))), op.type), 0
        case _:
            pass
    raise _Infinite
