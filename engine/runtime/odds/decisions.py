"""Decisions: the best choice, the first legal one, or an even share for each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import cast

from engine.language.ir.terms import Formula
from engine.language.ir.values import Data, as_row
from engine.language.plan.steps import Decide, Policy
from engine.runtime.odds.best_play import Solver, Unknown, best_of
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
    position = value(context.run, step.knows, state) if step.knows else None
    try:
        legal = legal_choices(context.run, step, state)
    except OpenRuling as opened:
        return Outcome({}, 1, {opened.rule: Fraction(1)})
    if context.every_choice or len(legal) == 1:
        return Outcome(dict(Counter(legal)), len(legal))
    if not step.policy:
        context.assumed[step.written.name] = None
        return Outcome({legal[0]: 1}, 1)
    solver = solver_for(context, step.policy)
    worths = solver.weigh(as_row(position))
    if isinstance(worths, Unknown):
        return Outcome({}, 1, {worths.rule: Fraction(1)})
    return Outcome({legal[best_of(solver.turn(as_row(position)), worths)]: 1}, 1)


def solver_for(context: Context, policy: Policy) -> Solver:
    if policy not in context.solvers:
        context.solvers[policy] = Solver(context, policy, legal_choices)
    return cast("Solver", context.solvers[policy])


def legal_choices(run: Run, step: Decide, state: dict[str, Data]) -> list[tuple[int, Row]]:
    """Every choice is tested, as in a replay, so that the same faults come to light."""
    run.spend(STEP_UNITS * len(step.options))
    legal = [
        (at, items)
        for at, option in enumerate(step.options)
        for items in _combinations(run, option.over, state)
        if all(value(run, need, state) for need in option.needs)
    ]
    if not legal:
        raise no_legal_choice(step.written)
    return legal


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
