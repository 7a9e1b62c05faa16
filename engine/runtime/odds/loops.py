"""Loops and stops. All states play each round together, so that they merge between rounds."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar, cast

from engine.language.ir.values import Row, as_int
from engine.language.plan import steps as s
from engine.runtime.odds.chain import by_chain
from engine.runtime.odds.context import Context
from engine.runtime.odds.formulas import split
from engine.runtime.odds.solving import Recurrence
from engine.runtime.odds.states import States, joined, nothing
from engine.runtime.odds.work import NEGLIGIBLE, STEP_UNITS, products

_PATIENCE, _FEW = 3, 64
"""Once negligible, a loop gets this many times as long to end exactly, unless its states multiply."""

_Nest = TypeVar("_Nest", bound=s.Loop | s.Procedure)


def stop(context: Context, step: s.Stop, states: States) -> States:
    context.stopped[step.what].append(states)
    return nothing()


def _catching(
    play: Callable[[Context, _Nest, States], Iterator[States]],
) -> Callable[[Context, _Nest, States], States]:
    """Joins the states that `play` yields, which end a loop or a procedure, with those that stop it."""

    def action(context: Context, step: _Nest, states: States) -> States:
        what = "loop" if isinstance(step, s.Loop) else "procedure"
        outer = context.stopped
        context.stopped = {**outer, what: []}
        try:
            return joined(context.run, [*play(context, step, states), *context.stopped[what]])
        finally:
            context.stopped = outer

    return action


@_catching
def procedure(context: Context, step: s.Procedure, states: States) -> Iterator[States]:
    yield context.follow(step.body, states)


@_catching
def repeat(context: Context, loop: s.Repeat, states: States) -> Iterator[States]:
    """States with fewer rounds to play join later, so that all end together and none needs a counter."""
    positions = defaultdict(list)
    for at, count in enumerate(states.column(loop.count)):
        positions[as_int(count)].append(at)
    states.forget((loop.count,))
    match loop.body:
        case [s.Memo(waits=True) as round_] if played := by_chain(context, round_, states, positions):
            yield played
            return
    playing = nothing()
    for left in range(max(positions), -1, -1):
        context.run.spend(1)
        if left in positions:
            playing = joined(context.run, (playing, states.at(positions[left])))
        if left:
            playing = context.follow(loop.body, playing)
    yield playing


@_catching
def while_(context: Context, loop: s.While, states: States) -> Iterator[States]:
    last, most, recurrence = loop.limit, 0, None
    for played in range(loop.limit + 1):
        context.run.spend(STEP_UNITS)
        states, ended = split(context, states, loop.test)
        yield ended
        if not states:
            return
        if not played and loop.endless and not loop.sure:
            recurrence = Recurrence(context, loop, states)
        # Looking only as the rounds double costs a loop that ends by itself next to nothing.
        if recurrence and (most or not played & (played - 1)) and recurrence.is_closed(states):
            if (solved := recurrence.solve(states)) is not None:
                yield solved
                return
            recurrence = None
        if not played:
            entered, out_of = sum(states.weights), states.total
        elif most:
            states.merge(context.run)
            last = played if len(states.weights) > most else last
        elif not loop.sure:
            context.run.spend(products(2, out_of.bit_length(), states.total.bit_length()))
            if sum(states.weights) * NEGLIGIBLE * out_of < entered * states.total:
                states.merge(context.run)
                last, most = min(last, _PATIENCE * played), max(_FEW, len(states.weights))
        if played == last:
            context.end(states, None)
        if not (states := context.follow(loop.body, states)):
            return


@_catching
def for_(context: Context, loop: s.For, states: States) -> Iterator[States]:
    while states:
        states.merge(context.run)
        states, ended = states.split(states.column(loop.items))
        yield ended
        if not states:
            return
        lists = cast("Sequence[Row]", states.column(loop.items))
        context.run.spend(STEP_UNITS + (len(lists) >> 2))
        if loop.items in states.fixed:
            context.run.spend(len(lists[0]) >> 7)
            states.fix(loop.variable, lists[0][0])
            states.fix(loop.items, lists[0][1:])
        else:
            states.put(loop.variable, [items[0] for items in lists])
            states.put(loop.items, [items[1:] for items in lists])
        states = context.follow(loop.body, states)
