"""The `window` step: which triggers run there, and in what order."""

from itertools import combinations
from typing import TYPE_CHECKING

from engine import limits
from engine.content.models import logic
from engine.content.models.entries import Rule
from engine.language.context import both
from engine.language.expressions.conversions import Mismatch, truth
from engine.language.expressions.in_play import reaches, while_in_play
from engine.language.ir import program as p
from engine.language.ir.terms import Cancel, conditions_by_rule
from engine.language.steps.trigger_effects import Effects, used
from engine.language.wording.values import label_for
from engine.problems import refusal

if TYPE_CHECKING:
    from engine.language.steps.step_compiler import Steps


def window(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    assert step.window is not None
    name, scope = step.window, steps.scope
    if name in steps.open_windows:
        message = f"A trigger at `{name}` opens that window again, without end. Use a `while` over a list."
        raise refusal("cycle", message, name.place)
    scope.notes.windows.add(name)
    written = [
        (by, trigger)
        for by in scope.index.rules_that("triggers", name)
        for trigger in by.triggers
        if trigger.at == name and reaches(scope, by, {}, trigger.place)
    ]
    earlier = _ordered(written)
    steps.open_windows.append(name)
    made = {at: _trigger(steps, *written[at], step) for at in earlier}
    steps.open_windows.pop()
    if step.order != "any":
        for (a, (first, ours)), (b, (second, theirs)) in combinations(made.items(), 2):
            if a not in earlier[b] and (shared := ours.conflicts_with(theirs) | theirs.conflicts_with(ours)):
                message = (
                    f"Rules `{first.rule}` ({first.place}) and `{second.rule}` both trigger at `{name}`, "
                    f"and what happens to `{min(shared).rpartition('.')[2]}` depends on their order. "
                    f"Say which goes first, as in `after: [{first.rule}]`, or give the window `order: any`. "
                    "If each only needs a variable of its own, rename one."
                )
                raise refusal("trigger-order", message, second.place)
    triggers = tuple(trigger for trigger, _ in made.values())
    return p.Window(str(name), str(step.label or label_for(name)), triggers, place=step.place, rule=rule)


def _ordered(written: list[tuple[Rule, logic.Trigger]]) -> dict[int, set[int]]:
    """Positions in running order, each with all that must come before it. They arrive by rule id."""
    if len(written) > limits.WINDOW_TRIGGERS:
        message = f"One window is past the limit of {limits.WINDOW_TRIGGERS} triggers."
        raise refusal("limit", message, written[-1][1].place)
    waiting = {
        at: {
            other
            for other, (rival, _) in enumerate(written)
            if rival.id in trigger.after or (rival is by and other < at)
        }
        for at, (by, trigger) in enumerate(written)
    }
    earlier: dict[int, set[int]] = {}
    while waiting:
        ready = next((at for at, after in waiting.items() if after <= earlier.keys()), None)
        if ready is None:
            rules = ", ".join(dict.fromkeys(f"`{written[at][0].id}`" for at in waiting))
            message = f"The `after` lists of {rules} go round in a cycle. Take one out."
            raise refusal("cycle", message, written[min(waiting)][1].place)
        after = waiting.pop(ready)
        earlier[ready] = after.union(*(earlier[each] for each in after))
    return earlier


def _trigger(
    steps: "Steps", rule: Rule, trigger: logic.Trigger, step: logic.Step
) -> tuple[p.Trigger, Effects]:
    scope, id_ = steps.scope, str(rule.id)
    scope.notes.rules.add(id_)
    steps.grow(1, 0, step)
    start, outer = steps.assigned, (steps.effects, steps.in_rule, steps.at_loop_stops)
    effects = steps.effects = Effects()
    steps.in_rule, steps.at_loop_stops = id_, None
    cancels: tuple[Cancel, ...] = ()
    with scope.notes.collecting():
        try:
            cancels = scope.values.cancels(id_, {})
        except Mismatch as mismatch:
            raise refusal(mismatch.code, mismatch.message, trigger.place) from None
        for by, formula in conditions_by_rule(id_, None, cancels):
            effects.reads |= used(formula.term)
            scope.check_assigned(iter([(by, formula)]), formula.reads, steps.context, step.place)
    written = while_in_play(scope, rule, trigger.when, {})
    when = None if written is None else steps.formula(written, truth)
    body = steps.block(trigger.steps, id_)
    if when or cancels:
        steps.assigned = both(start, steps.assigned)
    steps.effects, steps.in_rule, steps.at_loop_stops = outer
    steps.effects.include(effects)
    return p.Trigger(id_, when, cancels, body, trigger.place), effects
