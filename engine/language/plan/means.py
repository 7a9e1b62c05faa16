"""Rewrites a plan to add up a mean as it goes, so that no state has to hold a total without bound.

The mean of a sum is the sum of the means. So, working backwards, each step that makes part of the
answer adds that part to the mean, and the steps before it owe the rest.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TypeAlias

from engine.language.ir.terms import Const, Formula, Local, Op, Term, Var
from engine.language.ir.types import NUMBER
from engine.language.ir.values import Number, as_number
from engine.language.plan import steps as s
from engine.language.plan.totals import only_adds
from engine.language.plan.walk import every_step

_Owed: TypeAlias = Mapping[str, Number]
"""How many times the value of each variable has still to be added."""

_AVERAGE = "#average"


def may_be_endless(block: s.Block) -> bool:
    return any(
        step.explode
        if isinstance(step, s.Pool)
        else isinstance(step, s.While) and step.endless and step.use.rolls
        for step in every_step(block)
    )


def averaging(block: s.Block) -> s.Block:
    """Steps that add up the mean of `ANSWER`, for `prune` to drop the totals from."""
    return _paying(*_backwards(block, {s.ANSWER: 1}, {}), {}, block[0])


def _gain(step: s.Step, term: Term, times: Number) -> s.Assign:
    term = term if times == 1 else Op("*", (Const(times, NUMBER), term), NUMBER)
    origin = step.formula.text if isinstance(step, s.Assign) else "the mean"
    place = step.formula.place if isinstance(step, s.Assign) else step.place
    return s.Assign(step.place, s.ANSWER, Formula(term, origin, place), adds_to_mean=True)


def _paying(block: s.Block, owed: _Owed, left: _Owed, at: s.Step) -> s.Block:
    """The block, after steps that pay all that it is `owed` but for what is `left` to earlier steps."""
    due = {name: owed.get(name, 0) - left.get(name, 0) for name in sorted({*owed, *left})}
    return *(_gain(at, Var(name, NUMBER), times) for name, times in due.items() if times), *block


def _backwards(block: s.Block, owed: _Owed, stops: Mapping[str, _Owed]) -> tuple[s.Block, _Owed]:
    done: list[s.Step] = []
    for step in reversed(block):
        steps, owed = _step(step, owed, stops)
        done += reversed(steps)
    return tuple(reversed(done)), owed


def _step(step: s.Step, owed: _Owed, stops: Mapping[str, _Owed]) -> tuple[s.Block, _Owed]:
    left = {name: times for name, times in owed.items() if name not in step.use.writes}
    match step:
        case s.Assign(variable=variable) if variable in owed:
            gains = []
            for term, times in _parts(step.formula.term, owed[variable]):
                if isinstance(term, Var):
                    left[term.name] = left.get(term.name, 0) + times
                else:
                    gains.append(_gain(step, term, times))
            return (*gains, step), left
        case s.Stop():
            return (step,), stops[step.what]
        case s.Open():
            return (step,), {}
        case s.Pool(explode=Formula()):
            totals = [
                each for each in step.tallies if each.variable in owed and type(each.formula.term) is Local
            ]
            if totals:
                average = replace(step, tallies=(replace(totals[0], variable=_AVERAGE),), averaged=True)
                times = sum(owed[each.variable] for each in totals)
                rest = {name: each for name, each in owed.items() if all(name != t.variable for t in totals)}
                return (
                    average,
                    _gain(step, Var(_AVERAGE, NUMBER), times),
                    step,
                    *_paying((), rest, left, step),
                ), left
        case s.Repeat() | s.While() | s.For():
            inner = list(every_step((step,)))
            left = {
                name: each
                for name, each in owed.items()
                if all(only_adds(i, frozenset((name,))) for i in inner)
            }
            left |= {name: each for name, each in owed.items() if name not in step.use.writes}
            body = _paying(*_backwards(step.body, left, {**stops, "loop": left}), left, step)
            return (replace(step, body=body), *_paying((), owed, left, step)), left
        case _ if step.blocks():
            stops = {**stops, "procedure": owed} if isinstance(step, s.Procedure) else stops
            sides = [_backwards(each, owed, stops) for each in step.blocks()]
            shared = {
                name: times
                for name, times in sides[0][1].items()
                if name not in step.binds and all(other.get(name) == times for _, other in sides)
            }
            return (step.with_blocks(tuple(_paying(*side, shared, step) for side in sides)),), shared
        case _:
            pass
    return (step, *_paying((), owed, left, step)), left


def _parts(term: Term, times: Number) -> Iterator[tuple[Term, Number]]:
    """Terms that add up to so many times this one, each so many times."""
    match term:
        case Op("+" | "-" as sign, (a, b)):
            yield from (*_parts(a, times), *_parts(b, times if sign == "+" else -times))
        case Op("negate", (a,)):
            yield from _parts(a, -times)
        case Op("*", (Const(factor), a) | (a, Const(factor))):
            yield from _parts(a, times * as_number(factor))
        case Op("max", (Const() as floor, a) | (a, Const() as floor)):
            # What `max` adds to a total has a bound, even if the total has none.
            yield from (*_parts(a, times), (floor, times), (replace(term, name="min"), -times))
        case _:
            yield term, times
