"""Works out a pool or a memo apart from the rest of the state, once for each thing that it reads."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf

from engine.language.ir.values import Data, as_int
from engine.language.plan.steps import Memo, Pool
from engine.problems import RuleproofError
from engine.runtime.odds.context import Context
from engine.runtime.odds.pool import repeated
from engine.runtime.odds.sources import pool_outcome
from engine.runtime.odds.spread import keys_of, outcomes_of, spread
from engine.runtime.odds.states import MEAN, Outcome, Row, States
from engine.runtime.odds.work import NEGLIGIBLE, size_of

_FEW = 16
_SHARING = 4
_ORIGIN = "#start"


def remember(context: Context, step: Pool | Memo, states: States) -> States:
    context.last_roll = step.place
    keys = keys_of(context, states, step.key)
    if type(step) is Memo and not step.count and _shares_little(context, step, keys):
        return context.follow(step.body, states)
    outcomes = outcomes_of(context, step, keys, _outcome)
    return spread(context, states, outcomes, step.gives, step.drops)


def outcomes_together(context: Context, round_: Memo, keys: Sequence[Row]) -> list[Outcome] | None:
    """A round's outcome for each key, from one pass through its steps. None if it can end a run."""
    known = context.outcomes[round_]
    context.run.spend(len(keys) + (size_of(tuple(keys)) >> 3))
    if new := [key for key in dict.fromkeys(keys) if key not in known]:
        states = States({}, {}, ())
        states.become((*round_.key, _ORIGIN), {(*key, at): 1 for at, key in enumerate(new)})
        outer = context.lost, context.room
        context.lost = {}
        try:
            states = context.follow(round_.body, states)
            if context.lost:
                return None
        finally:
            context.lost, context.room = outer
        rows: list[dict[Row, int]] = [{} for _ in new]
        for row, weight in states.weighed(context.run, (_ORIGIN, *round_.gives)).items():
            rows[as_int(row[0])][row[1:]] = weight
        for key, each in zip(new, rows, strict=True):
            known[key] = Outcome(each, states.total).reduced()
    outcomes = [known[key] for key in keys]
    return None if any(each.lost for each in outcomes) else outcomes


def _shares_little(context: Context, memo: Memo, keys: Sequence[Row]) -> bool:
    """Whether so many states read something new that a run apiece would cost more than one for all."""
    met = context.met[memo]
    known = len(met)
    met.update(keys)
    new = len(met) - known
    return new > (0 if memo.waits else _FEW) and new * _SHARING > len(keys)


def _outcome(context: Context, memo: Pool | Memo, state: dict[str, Data]) -> Outcome:
    if isinstance(memo, Pool):
        return pool_outcome(context.run, memo, state)
    if memo.count and type(count := state[memo.count]) is int and count > 1:
        # If one is refused, only the steps in their written order can say what comes of them all.
        with suppress(RuleproofError):
            one, room = _alone(context, memo, {**state, memo.count: 1})
            if count <= room and _multiplies(one, count):
                return repeated(context.run, one, count)
    return _alone(context, memo, state)[0]


def _multiplies(one: Outcome, count: int) -> bool:
    """Whether the runs with no answer follow from one: all end alike, and a negligible share stays so."""
    unresolved = one.lost.get(None, 0) * NEGLIGIBLE
    alike = len(one.lost) < 2 and MEAN not in one.lost
    return bool(one.rows) and alike and not unresolved < 1 <= unresolved * count


def _alone(context: Context, memo: Memo, state: dict[str, Data]) -> tuple[Outcome, float]:
    outer = context.lost, context.room
    context.lost, context.room = {}, inf
    try:
        states = context.follow(memo.body, States(state, {}, (1,)))
        rows = states.weighed(context.run, memo.gives) if states else {}
        return Outcome(rows, states.total, context.lost).reduced(), context.room
    finally:
        context.lost, context.room = outer
