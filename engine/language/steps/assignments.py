"""The `set` step."""

import re
from dataclasses import replace
from difflib import get_close_matches
from typing import TYPE_CHECKING

from engine.content.models import logic
from engine.content.parsing.nodes import Scalar
from engine.language.expressions import accessors
from engine.language.expressions.conversions import Mismatch
from engine.language.expressions.option_words import formula_for
from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.terms import Const, Formula, Var
from engine.problems import refusal

if TYPE_CHECKING:
    from engine.language.steps.step_compiler import Steps


def set_(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    made: list[p.Assignment] = []
    for target, source in (step.set or {}).items():
        with steps.scope.notes.collecting():
            if re.search(r"[.\[]", target):
                made += _set_part(steps, target, source)
            else:
                made.append(stored(steps, target, source))
    return p.Set(tuple(made), place=step.place, rule=rule)


def stored(steps: "Steps", name: Scalar, source: Scalar) -> p.Assignment:
    scope = steps.scope
    declared = steps.state.get(name) or scope.inputs.get(name)
    for meant in () if declared or scope.hides(source) else get_close_matches(name, steps.state, n=1):
        if isinstance(choice := steps.state[meant].type, t.Choice) and source in choice.options:
            message = f"`{name}` is not in the `state`. Did you mean `{meant}`?"
            raise refusal("unknown-name", message, name.place)
    wanted = declared.type if declared else t.NOTHING
    return steps.assign(name, formula_for(scope, source, steps.context, wanted, f"`{name}`"))


def _set_part(steps: "Steps", target: Scalar, source: Scalar) -> list[p.Assignment]:
    """The value goes through a variable of its own, so that a trace can show it and not the whole."""
    path = steps.scope.formula(target, steps.context).term
    formula = formula_for(steps.scope, source, steps.context, path.type, f"`{target}`")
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
