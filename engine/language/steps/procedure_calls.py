"""The `call` step."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from engine.content.models import logic
from engine.content.parsing.nodes import Scalar
from engine.language.expressions.conversions import fit
from engine.language.expressions.in_play import check_handed_on
from engine.language.expressions.option_words import formula_for
from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.ir.terms import Const, Formula, Term, Var
from engine.language.steps.trigger_effects import used
from engine.problems import RuleproofError, refusal, suggestion

if TYPE_CHECKING:
    from engine.language.steps.step_compiler import Steps


def call(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    assert step.call is not None
    scope, id_ = steps.scope, steps.instead.get(step.call, step.call)
    steps.called.add(step.call)
    try:
        callee = steps.compiler.called(id_)
    except RuleproofError:
        for name in step.take:
            steps.assign(name, Formula(Const(None, t.NOTHING), name, name.place))
        raise
    program = callee.program
    steps.grow(callee.steps, callee.depth, step)
    steps.effects.include(callee.effects, board_only=True)
    scope.notes.broken |= callee.notes.broken
    scope.notes.rules |= callee.notes.rules
    check_handed_on(scope, id_, callee.notes.out_of_play)
    for event, subjects in callee.notes.events.items():
        scope.notes.events.setdefault(event, set()).update(subjects)

    check_given(steps, step, program.inputs, f"Procedure `{program.id}` has no input")
    enter = []
    for wanted in program.inputs.values():
        with scope.notes.collecting():
            formula = argument(steps, step, wanted, "Procedure", program.id)
            if wanted.type != t.BOARD:
                enter.append(p.Assignment(program.variables[wanted.name], formula, wanted.name))

    outputs = {output.name: output for output in program.outputs}
    leave = []
    for name, taken in step.take.items():
        term: Term = Const(None, t.NOTHING)
        with scope.notes.collecting():
            if taken not in outputs:
                message = f"Procedure `{program.id}` has no output `{taken}`.{suggestion(taken, outputs)}"
                raise scope.index.unknown("unknown-output", taken, message, taken.place)
            term = Var(outputs[taken].variable, outputs[taken].type)
        if term.type != t.BOARD or name != scope.board_name:
            leave.append(steps.assign(name, Formula(term, str(taken), taken.place)))
    return p.Call(program, tuple(enter), tuple(leave), place=step.place, rule=rule)


def check_given(steps: "Steps", step: logic.Step, wanted: Collection[str], lacks: str) -> None:
    for name in step.with_:
        if name not in wanted:
            message = f"{lacks} `{name}`.{suggestion(name, wanted)}"
            with steps.scope.notes.collecting():
                raise steps.scope.index.unknown("unknown-input", name, message, name.place)


def argument(steps: "Steps", step: logic.Step, wanted: Input, noun: str, callee: str) -> Formula:
    """From `with`, or else from the variable of that name, or else the default."""
    scope, name = steps.scope, Scalar.at(wanted.name, step.place)
    if wanted.type == t.BOARD and name not in step.with_:
        if scope.board_name is None:
            message = f"Procedure `{callee}` needs a board. Add the input `board: {{type: board}}` here too."
            raise refusal("missing-input", message, step.place)
        name = Scalar.at(scope.board_name, step.place)
    source = step.with_.get(name)
    if source is None and (name in scope.inputs or name in steps.seen or (steps.loops and scope.hides(name))):
        source = name
    if source is not None:
        what = f"`{name}` of `{callee}`"
        formula = formula_for(
            scope, source, steps.context, wanted.type, what, lambda term: fit(term, wanted.type, what, wanted)
        )
        steps.effects.reads |= used(formula.term)
        return formula
    if wanted.default is None:
        message = f"{noun} `{callee}` needs `{name}`, which has no default. Add `with: {{{name}: ...}}`."
        raise refusal("missing-input", message, step.place)
    return Formula(Const(wanted.default, wanted.type), str(name), step.place)
