"""The `choose` and `event` steps, which are where a program speaks to its reader."""

import ast
from typing import TYPE_CHECKING

from engine.content.models import logic
from engine.content.parsing.nodes import Scalar
from engine.language.context import Assigned, both
from engine.language.expressions.conversions import in_words, text, truth
from engine.language.expressions.parser import parse
from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.terms import Formula, Op, Term, Var
from engine.language.wording.values import label_for
from engine.problems import Problem, refusal

if TYPE_CHECKING:
    from engine.language.steps.step_compiler import Steps


def choose(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    assert step.choose is not None
    scope, start = steps.scope, steps.assigned
    label = scope.words(step.label or Scalar.at(label_for(step.choose), step.place), steps.context)
    goal = None
    if step.goal:
        goal = p.Goal(scope.id, len(steps.goals), least=step.goal[1])
        steps.goals.append((step.goal[0], steps.in_rule))
    options: dict[str, p.Option] = {}
    after: Assigned = None
    for written in step.options:
        steps.assigned = start
        with scope.notes.collecting():
            if written.id in options:
                message = f"This decision already has an option `{written.id}`. Give this one another id."
                raise refusal("duplicate-id", message, written.id.place)
            options[written.id] = _option(steps, written, rule)
        after = both(after, steps.assigned)
    steps.assigned = after
    return p.Choose(str(step.choose), label, tuple(options.values()), goal, place=step.place, rule=rule)


def _option(steps: "Steps", written: logic.Option, inherited: str | None) -> p.Option:
    scope, rule = steps.scope, steps.rule(written.rule, inherited)
    over = []
    items: list[Term] = []
    for name, source in written.for_.items():
        if scope.variable(name) in (steps.assigned or ()):
            message = (
                f"`{name}` is already in use here, and listing the choices would alter it. Use another name."
            )
            scope.notes.report(Problem("name-clash", message, name.place))
        over.append(steps.bind(name, steps.items(source)))
        items += [text(" "), in_words(Var(scope.variable(name), scope.types.get(name, t.NOTHING)))]
    needs = []
    if written.when is not None:
        with scope.notes.collecting():
            tree = parse(written.when)
            tests = tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]
            needs = [steps.formula(written.when, truth, test) for test in tests]
    name_of, label = (
        Formula(Op("text", (text(words), *items), t.TEXT), words, written.place)
        for words in (str(written.id), label_for(written.id))
    )
    if written.label:
        label = scope.words(written.label, steps.context)
    body = steps.block(written.steps, rule)
    own = [variable for variable, _ in over]
    steps.forget(own)
    if steps.assigned is not None:
        steps.assigned = steps.assigned.difference(own)
    steps.seen.difference_update(written.for_)
    return p.Option(str(written.id), rule, tuple(over), tuple(needs), name_of, label, body)


def event(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    assert step.event is not None
    scope, context = steps.scope, steps.context
    about = tuple(scope.formula(source, context, in_words) for source in step.about)
    scope.notes.events.setdefault(str(step.event), set()).add(tuple(each.term.type for each in about))
    say = None if step.say is None else scope.words(step.say, context)
    show = tuple(scope.formula(source, context) for source in step.show)
    return p.Event(str(step.event), about, say, show, place=step.place, rule=rule)
