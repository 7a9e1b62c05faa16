"""The `repeat`, `while`, `for` and `stop` steps."""

from functools import reduce
from typing import TYPE_CHECKING

from engine import limits
from engine.content.models import logic
from engine.language.context import Assigned, both
from engine.language.expressions.conversions import number, truth
from engine.language.ir import program as p
from engine.language.ir.terms import Const, Formula
from engine.problems import RuleproofError, refusal

if TYPE_CHECKING:
    from engine.language.steps.step_compiler import Steps

DEFAULT_LIMIT = 1000


def _body(steps: "Steps", step: logic.Step, rule: str | None) -> tuple[p.Steps, Assigned]:
    """The body, and what is set wherever it stops the loop."""
    outer = steps.at_loop_stops
    stops = steps.at_loop_stops = []
    steps.loops += 1
    body = steps.block(step.steps, rule)
    steps.loops -= 1
    steps.at_loop_stops = outer
    return body, reduce(both, stops, None)


def _left(steps: "Steps", goals_before: int) -> str | None:
    """Best play must know how much of a loop is left, if the loop's body added a goal."""
    return steps.scope.variable(f"=left{steps.loops}") if len(steps.goals) > goals_before else None


def repeat(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    assert step.repeat is not None
    count, start, goals = steps.formula(step.repeat, number), steps.assigned, len(steps.goals)
    body, at_stops = _body(steps, step, rule)
    surely_once = isinstance(count.term, Const) and count.term.value
    steps.assigned = both(steps.assigned, at_stops) if surely_once else start
    return p.Repeat(count, body, _left(steps, goals), place=step.place, rule=rule)


def while_(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    assert step.while_ is not None
    return while_holds(steps, step, steps.formula(step.while_, truth), steps.assigned, rule)


def while_holds(
    steps: "Steps", step: logic.Step, test: Formula, start: Assigned, rule: str | None
) -> p.While:
    """`start` is what was set before the loop."""
    body, at_stops = _body(steps, step, rule)
    endless = isinstance(test.term, Const) and test.term.value
    steps.assigned = at_stops if endless else start
    limit = DEFAULT_LIMIT if step.limit is None else step.limit
    if not 1 <= limit <= limits.LOOP_ROUNDS:
        message = f"Write a `limit` from 1 to the limit of {limits.LOOP_ROUNDS:,} rounds."
        raise refusal("limit", message, step.place)
    return p.While(test, limit, body, step.limit is None, place=step.place, rule=rule)


def for_(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    if step.for_ is None or step.in_ is None:
        raise RuleproofError()  # Reading the step has said what it lacks.
    start, goals = steps.assigned, len(steps.goals)
    variable, items = steps.bind(step.for_, steps.items(step.in_))
    body, _ = _body(steps, step, rule)
    steps.assigned = start
    if start is not None and variable not in start:
        steps.forget([variable])
    return p.For(variable, items, body, _left(steps, goals), place=step.place, rule=rule)


def stop(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    assert step.stop is not None
    if step.stop == "procedure":
        steps.at_stops = both(steps.at_stops, steps.assigned)
        steps.effects.stops = True
    elif steps.at_loop_stops is None:
        message = (
            "There is no loop here to stop; a trigger can stop only its own. Did you mean `stop: procedure`?"
        )
        raise refusal("no-loop", message, step.place)
    else:
        steps.at_loop_stops.append(steps.assigned)
    steps.assigned = None
    return p.Stop(step.stop, place=step.place, rule=rule)
