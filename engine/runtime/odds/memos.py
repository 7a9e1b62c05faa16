"""Runs a block apart from the rest of the state, once for each distinct thing that it reads."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import gcd, inf

from engine.language.plan.steps import Memo
from engine.language.terms import Data
from engine.problems import RuleproofError
from engine.runtime.odds.context import Context
from engine.runtime.odds.pool import repeated
from engine.runtime.odds.spread import keys_of, outcomes_of, spread
from engine.runtime.odds.states import Outcome, Row, States

_FEW = 16
_SHARING = 4


def remember(context: Context, memo: Memo, states: States) -> States:
    reads = sorted(memo.use.reads)
    keys = keys_of(context, states, reads)
    if not memo.count and _shares_little(context, memo, keys):
        return context.follow(memo.body, states)
    outcomes = outcomes_of(context, memo, reads, keys, lambda state: _outcome(context, memo, state))
    return spread(context, states, outcomes, memo.gives, memo.drops)


def _shares_little(context: Context, memo: Memo, keys: Sequence[Row]) -> bool:
    """Whether so many states read something new that a run apiece would cost more than one for all."""
    met = context.met[memo]
    known = len(met)
    met.update(keys)
    new = len(met) - known
    return new > (0 if memo.waits else _FEW) and new * _SHARING > len(keys)


def _outcome(context: Context, memo: Memo, state: dict[str, Data]) -> Outcome:
    if memo.count and (count := state[memo.count]) > 1:
        # If one opens or is refused, only the steps in their written order can say what comes of them all.
        with suppress(RuleproofError):
            one, room = _alone(context, memo, {**state, memo.count: 1})
            if not one.lost and count <= room:
                return repeated(context.run, one, count)
    return _alone(context, memo, state)[0]


def _alone(context: Context, memo: Memo, state: dict[str, Data]) -> tuple[Outcome, float]:
    apart = replace(context, lost={}, room=inf)
    states = apart.follow(memo.body, States(state, {}, (1,)))
    rows: dict[Row, int] = {}
    if states:
        for row, weight in zip(states.rows(context.run, memo.gives), states.weights, strict=True):
            rows[row] = rows.get(row, 0) + weight
    common = gcd(states.total, *rows.values())
    reduced = {row: weight // common for row, weight in rows.items()}
    return Outcome(reduced, states.total // common, apart.lost), apart.room
