"""Decisions: the first legal choice, or an even share for each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from engine.language.ir.terms import Formula
from engine.language.ir.values import Data, as_row
from engine.language.plan.steps import Decide
from engine.runtime.odds.context import Context
from engine.runtime.odds.formulas import value
from engine.runtime.odds.spread import keys_of, outcomes_of, spread
from engine.runtime.odds.states import Outcome, Row, States, joined
from engine.runtime.odds.work import STEP_UNITS
from engine.runtime.replay.interpreter import no_legal_choice
from engine.runtime.run_state import OpenRuling, Run

_OPTION, _ITEMS = "#option", "#items"


def decide(context: Context, step: Decide, states: States) -> States:
    outcomes = outcomes_of(context, step, keys_of(context, states, step.key), _choices)
    states = spread(context, states, outcomes, (_OPTION, _ITEMS))
    parts = []
    for at, option in enumerate(step.options):
        if not states:
            break
        taking, states = states.split([number == at for number in states.column(_OPTION)])
        if taking:
            columns = zip(*taking.column(_ITEMS), strict=True)
            for (variable, _), column in zip(option.over, columns, strict=True):
                taking.put(variable, column)
            taking.forget((_OPTION, _ITEMS))
            taking.distinct = taking.distinct and not option.over  # Merging fixes what does not vary.
            parts.append(context.follow(option.body, taking))
    return joined(context.run, parts)


def _choices(context: Context, step: Decide, state: dict[str, Data]) -> Outcome:
    """Every choice is tested, as in a replay, so that the same faults come to light."""
    run = context.run
    run.spend(STEP_UNITS * len(step.options))
    try:
        legal = [
            (at, items)
            for at, option in enumerate(step.options)
            for items in _combinations(run, option.over, state)
            if all(value(run, need, state) for need in option.needs)
        ]
    except OpenRuling as opened:
        return Outcome({}, 1, {opened.rule: Fraction(1)})
    if not legal:
        raise no_legal_choice(step.written)
    taken = legal if context.every_choice else legal[:1]
    return Outcome(dict(Counter(taken)), len(taken))


def _combinations(run: Run, over: Sequence[tuple[str, Formula]], state: dict[str, Data]) -> Iterator[Row]:
    if not over:
        yield ()
        return
    (variable, items), *later = over
    for item in as_row(value(run, items, state)):
        run.spend(STEP_UNITS)
        state[variable] = item
        for rest in _combinations(run, later, state):
            yield item, *rest
