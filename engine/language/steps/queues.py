"""The `queue` and `resolve` steps: a list of records, and a `while` that takes them off it one by one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.content.models import logic
from engine.content.parsing.nodes import Scalar
from engine.language.expressions.conversions import constant, field_of
from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.ir.terms import Formula, Op, Term
from engine.language.steps import loops
from engine.language.steps.procedure_calls import argument, check_given
from engine.problems import RuleproofError, refusal, suggestion

if TYPE_CHECKING:
    from engine.language.steps.step_compiler import Steps


def _waiting(steps: "Steps", name: Scalar) -> tuple[Formula, t.Record, Mapping[str, Input]]:
    scope = steps.scope
    declared = steps.state.get(name) or scope.inputs.get(name)
    if declared is None:
        queues = [key for key, each in steps.state.items() if each.items and each.items.fields]
        message = f"`{name}` is not in the `state` of procedure `{scope.id}`.{suggestion(name, queues)}"
        raise scope.index.unknown(
            "unknown-name", name, message + scope.location_note(steps.context), name.place
        )
    if declared.type == t.NOTHING:
        raise RuleproofError()  # Its declaration has been refused.
    if not (declared.items and isinstance(declared.items.type, t.Record)):
        message = (
            f"`{name}` is {t.describe(declared.type)}, but a queue is a list of records. "
            "Declare it like `{type: list, items: {type: attack}, start: []}`."
        )
        raise refusal("type", message, name.place)
    return steps.formula(name), declared.items.type, declared.items.fields


def queue(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    assert step.queue is not None
    waiting, record, fields = _waiting(steps, step.queue)
    check_given(steps, step, fields, f"Record `{record.name}` has no field")
    values = (argument(steps, step, each, "Record", record.name).term for each in fields.values())
    added = Op("list", (Op("list", tuple(values), record),), waiting.term.type)
    longer = replace(waiting, term=Op("join", (waiting.term, added), added.type))
    return p.Set((steps.assign(step.queue, longer),), place=step.place, rule=rule)


def resolve(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    name = step.resolve
    assert name is not None
    waiting, record, fields = _waiting(steps, name)
    items, start = waiting.term, steps.assigned

    def hidden(key: Scalar, term: Term) -> p.Assignment:
        return replace(steps.assign(key, replace(waiting, term=term)), label=None)

    at, rest = (-1, (None, -1, None)) if step.newest_first else (0, (1, None, None))
    item = Op("index", (items, constant(at)), record)
    taken = [hidden(Scalar.at(key, name.place), field_of(item, n)) for n, key in enumerate(fields)]
    taken.append(hidden(name, Op("slice", (items, *map(constant, rest)), items.type)))
    test = Op(">", (Op("len", (items,), t.INT), constant(0)), t.BOOL)
    loop = loops.while_holds(steps, step, Formula(test, f"{name} != []", name.place), start, rule)
    return replace(loop, body=(p.Set(tuple(taken), place=step.place, rule=rule), *loop.body))
