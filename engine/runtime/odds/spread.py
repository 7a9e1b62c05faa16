"""Replaces each state by its outcomes, worked out once for each distinct thing that a step reads."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from engine.language.ir.values import Data
from engine.language.plan.steps import Decide, Memo, Pool
from engine.runtime.odds.context import Context
from engine.runtime.odds.states import Outcome, Row, States, common_total
from engine.runtime.odds.work import lookups, products

_Keyed = TypeVar("_Keyed", bound=Pool | Memo | Decide)


def keys_of(context: Context, states: States, reads: Sequence[str]) -> Sequence[Row]:
    states.merge(context.run)
    return states.rows(context.run, reads)


def outcomes_of(
    context: Context,
    step: _Keyed,
    keys: Sequence[Row],
    work_out: Callable[[Context, _Keyed, dict[str, Data]], Outcome],
) -> list[Outcome]:
    known = context.outcomes[step]
    for key in keys:
        if key not in known:
            known[key] = work_out(context, step, dict(zip(step.key, key, strict=True)))
    return [known[key] for key in keys]


def spread(
    context: Context,
    states: States,
    outcomes: Sequence[Outcome],
    gives: Sequence[str],
    drops: Iterable[str] = (),
) -> States:
    """`outcomes` has one for each state, and their rows hold the variables `gives`."""
    run = context.run
    total = common_total(run, {outcome.total for outcome in outcomes})
    size = sum([len(outcome.rows) for outcome in outcomes])
    states.forget((*drops, *gives))
    carried = tuple(states.columns)
    run.spend(products(size, states.total.bit_length(), total.bit_length()))
    if carried:
        run.spend(lookups(size, list(states.columns.values())))
    if (
        states.total == 1 and not carried and not outcomes[0].lost
    ):  # The first roll of a run needs no arithmetic.
        states.total = total
        states.become(gives, outcomes[0].rows)
        return states
    rows: dict[Row, int] = {}
    for start, weight, outcome in zip(states.rows(run, carried), states.weights, outcomes, strict=True):
        if outcome.lost:
            for rule, share in outcome.lost.items():
                context.lose(rule, weight * share.numerator, states.total * share.denominator)
        scaled = weight if outcome.total == total else weight * (total // outcome.total)
        for end, ways in outcome.rows.items():
            row = start + end
            rows[row] = rows.get(row, 0) + scaled * ways
    states.total *= total
    states.become((*carried, *gives), rows)
    return states
