"""The `set` and `move` steps."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from engine import limits
from engine.content.models import logic
from engine.content.parsing.nodes import Scalar
from engine.language.expressions import accessors
from engine.language.expressions.calls import aim
from engine.language.expressions.conversions import THE_BOARD, Mismatch, fit
from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.ir.operations import PLACES
from engine.language.ir.terms import BOARD_VARIABLE, Const, Formula, Op, Var
from engine.problems import RuleproofError, refusal

if TYPE_CHECKING:
    from engine.language.steps.step_compiler import Steps


def set_(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    made: list[p.Assignment] = []
    for target, source in (step.set or {}).items():
        formula = steps.scope.formula(source, steps.context)
        with steps.scope.notes.collecting():
            if re.search(r"[.\[]", target):
                made += _set_part(steps, target, formula)
            else:
                made.append(steps.assign(target, formula))
    return p.Set(tuple(made), place=step.place, rule=rule)


def _set_part(steps: "Steps", target: Scalar, formula: Formula) -> list[p.Assignment]:
    """The value goes through a variable of its own, so that a trace can show it and not the whole."""
    path = steps.scope.formula(target, steps.context).term
    if isinstance(path, Const):
        return []
    held = Var(steps.scope.variable("=part"), path.type)
    try:
        value = accessors.fitted(path, formula.term, target)
        root, whole = accessors.written(path, held)
        if not isinstance(root, Var):
            raise Mismatch("This cannot be set, because it is not part of a variable.")
    except Mismatch as mismatch:
        raise refusal(
            mismatch.code, mismatch.message.replace("This", f"`{target}`", 1), target.place
        ) from None
    steps.effects.store(path, value)
    return [
        p.Assignment(held.name, replace(formula, term=value), str(target)),
        p.Assignment(root.name, Formula(whole, str(target), target.place)),
    ]


def move(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    goal = step.towards or step.away_from
    if not (step.move and goal and step.distance):
        raise RuleproofError()  # Reading the step has said what it lacks.
    if steps.scope.board_name is None:
        raise refusal("type", "A move needs a board. Add the input `board: {type: board}`.", step.place)
    inches = Input("distance", t.NUMBER, "", min=0, max=limits.BOARD_INCHES)
    mover = steps.formula(step.move, lambda term: fit(term, t.MODEL, "What moves"))
    point = steps.formula(goal, lambda term: aim(THE_BOARD, term))
    distance = steps.formula(step.distance, lambda term: fit(term, t.NUMBER, "The distance", inches))
    model, length = (
        Var(steps.scope.variable("=mover"), t.MODEL),
        Var(steps.scope.variable("=inches"), t.NUMBER),
    )
    signed = length if step.towards else Op("negate", (length,), t.NUMBER)
    moved = Formula(Op("moved", (THE_BOARD, model, point.term, signed), t.BOARD), str(goal), goal.place)
    steps.effects.writes |= PLACES
    assignments = (
        p.Assignment(model.name, mover, "model"),
        p.Assignment(length.name, distance, "distance"),
        p.Assignment(BOARD_VARIABLE, moved),
    )
    return p.Set(assignments, "move", place=step.place, rule=rule)
