"""A procedure's `state`: variables with a declared type, which start with one `set`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.content.models import logic
from engine.content.models.entries import Procedure
from engine.language.expressions.conversions import Mismatch, fit, text
from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.ir.terms import Const, Formula, Term, Var
from engine.language.scope import Scope
from engine.language.steps import assignments
from engine.problems import refusal

if TYPE_CHECKING:
    from engine.language.steps.step_compiler import Steps


def declared(procedure: Procedure, scope: Scope) -> dict[str, Input]:
    state = {}
    for name, written in procedure.state.items():
        with scope.notes.collecting():
            if name in scope.inputs or scope.index.rules_that("defines", name):
                other = "an input" if name in scope.inputs else "a rule's value"
                raise refusal("name-clash", f"`{name}` is already {other}. Use another name.", name.place)
            state[str(name)] = Input(name, t.NOTHING, name)
            if written.type == "board":
                raise refusal("bad-input", "A board cannot be state. Make it an input.", written.type.place)
            keys = {key: value for key, value in written if key != "start"}
            state[str(name)] = scope.declarations.input(name, logic.Input.model_construct(**keys))
    scope.types.update({name: each.type for name, each in state.items()})
    return state


def fitted(formula: Formula, wanted: Input) -> Term:
    term, what = formula.term, f"`{wanted.name}`"
    if wanted.type == t.NOTHING:
        return Const(None, t.NOTHING)  # Its declaration has been refused.
    try:
        if isinstance(term.type, t.Choice) and not term.type.declared:
            for word in term.type.options:
                fit(text(word), wanted.type, what)
        return fit(term, wanted.type, what, wanted)
    except Mismatch as mismatch:
        raise refusal(mismatch.code, mismatch.message, formula.place) from None


def start(steps: "Steps", procedure: Procedure) -> p.Steps:
    """A starting value that is simply written down or copied is left out of the trace."""
    made = []
    for name, written in procedure.state.items():
        if written.start is not None and name in steps.state:
            each = assignments.stored(steps, name, written.start)
            made.append(replace(each, label=None) if isinstance(each.formula.term, Const | Var) else each)
    return (p.Set(tuple(made), place=procedure.place),) if made else ()
