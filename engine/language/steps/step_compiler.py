"""Rewrites an editor's steps as the program's, following which variables are sure to be set."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from engine import limits
from engine.content.models import logic
from engine.content.models.entries import Procedure
from engine.content.parsing.nodes import Scalar
from engine.language.context import Assigned, Context, both
from engine.language.expressions.conversions import as_list, each_of, truth
from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.ir.terms import Formula, Local, Term, Var
from engine.language.scope import Scope
from engine.language.steps import (
    assignments,
    decisions,
    loops,
    moves,
    procedure_calls,
    queues,
    rolls,
    state,
    windows,
)
from engine.language.steps.trigger_effects import Effects, used
from engine.problems import Place, Problem, refusal

if TYPE_CHECKING:
    from engine.language.compiler import Compiler


class TooLarge(Exception):
    """Ends the pass, since going on could take for ever."""

    def __init__(self, place: Place) -> None:
        self.problem = Problem(
            "limit",
            f"With its calls and triggers, this is past the limit of {limits.PROGRAM_STEPS:,} steps, "
            f"nested {limits.STEP_DEPTH} deep. Use a loop instead of copies.",
            place,
        )


class Steps:
    """One pass over one procedure's steps, and over the triggers that it reaches."""

    def __init__(self, scope: Scope, compiler: "Compiler") -> None:
        self.state: dict[str, Input] = {}
        self.instead: Mapping[Scalar, Scalar] = {}
        self.called: set[str] = set()
        self.scope = scope
        self.compiler = compiler
        self.assigned: Assigned = frozenset(map(scope.variable, scope.inputs))
        self.at_stops: Assigned = None
        self.seen: set[str] = set()
        self.effects = Effects()
        self.in_rule: str | None = None
        self.open_windows: list[str] = []
        self.goals: list[tuple[Scalar, str | None]] = []
        """What each decision so far aims at, with the rule in whose trigger it stands."""
        self.loops = 0
        self.at_loop_stops: list[Assigned] | None = None
        """What is set at each `stop: loop` of the innermost loop, if there is one to stop."""
        self.count = self.depth = self.deepest = 0

    @property
    def context(self) -> Context:
        return Context(self.assigned, self.in_rule)

    def formula(
        self,
        source: Scalar,
        then: Callable[[Term], Term] | None = None,
        node: ast.expr | None = None,
        **locals_: Term,
    ) -> Formula:
        formula = self.scope.formula(source, Context(self.assigned, self.in_rule, locals_), then, node)
        self.effects.reads |= used(formula.term)
        return formula

    def assign(self, name: Scalar, formula: Formula) -> p.Assignment:
        variable = self.scope.variable(name)
        with self.scope.notes.collecting():
            term = state.fitted(formula, self.state[name]) if name in self.state else formula.term
            formula = replace(formula, term=self.scope.declare(name, term))
        self.effects.store(Var(variable, self.scope.types.get(name, t.NOTHING)), formula.term)
        self.seen.add(name)
        if self.assigned is not None:
            self.assigned |= {variable}
        return p.Assignment(variable, formula, str(name))

    def bind(self, name: Scalar, items: Formula) -> tuple[str, Formula]:
        """Gives a loop's variable each item in turn. It is the loop's own, so is no effect of a trigger."""
        item = Local("c", items.term.type.item if isinstance(items.term.type, t.ListOf) else t.NOTHING)
        made = self.assign(name, replace(items, term=item))
        return made.variable, replace(items, term=each_of(items.term, item, made.formula.term))

    def items(self, source: Scalar) -> Formula:
        return self.formula(source, lambda term: as_list(term)[0])

    def forget(self, variables: list[str]) -> None:
        self.effects.reads.difference_update(variables)
        self.effects.writes.difference_update(variables)

    def rule(self, written: Scalar | None, inherited: str | None) -> str | None:
        with self.scope.notes.collecting():
            if written:
                self.scope.notes.rules.add(self.scope.index.rule_id(written))
                return str(written)
        return inherited

    def grow(self, steps: int, depth: int, step: logic.Step) -> None:
        self.count += steps
        self.deepest = max(self.deepest, self.depth + depth)
        if self.count > limits.PROGRAM_STEPS or self.deepest > limits.STEP_DEPTH:
            raise TooLarge(step.place)

    def procedure(self, procedure: Procedure) -> p.Steps:
        self.state, self.instead = state.declared(procedure, self.scope), procedure.instead
        for id_ in (*self.instead, *self.instead.values()):
            with self.scope.notes.collecting():
                self.scope.index.entry(id_, Procedure)
        body = *state.start(self, procedure), *self.block(procedure.steps, None)
        for id_ in (id_ for id_ in self.instead if id_ not in self.called):
            message = (
                f"Nothing in procedure `{procedure.id}` calls `{id_}`, so this does nothing. Take it out."
            )
            self.scope.notes.misspelt[f"{procedure.id} {id_}"] = Problem(
                "unused-logic", message, id_.place, "warning"
            )
        return body

    def block(self, steps: tuple[logic.Step, ...] | None, rule: str | None) -> p.Steps:
        made: list[p.Step] = []
        self.depth += 1
        for step in steps or ():
            self.grow(1, 0, step)
            with self.scope.notes.collecting():
                if made and isinstance(made[-1], p.Stop | p.Open):
                    message = (
                        "No run gets here, because the step before always ends it. Give that one a `when`."
                    )
                    raise refusal("unreachable", message, step.place)
                made += self._guarded(step, self.rule(step.rule, rule))
        self.depth -= 1
        return tuple(made)

    def _guarded(self, step: logic.Step, rule: str | None) -> p.Steps:
        if step.when is None:
            return self._action(step, rule)
        test, start = self.formula(step.when, truth), self.assigned
        then = self._action(step, rule)
        after, self.assigned = self.assigned, start
        otherwise = self.block(step.otherwise, rule)
        self.assigned = both(after, self.assigned)
        return (p.Branch(test, then, otherwise, place=step.place, rule=rule),)

    def _action(self, step: logic.Step, rule: str | None) -> p.Steps:
        match step.kind:
            case "steps":
                group = self.block(step.steps, rule)
                if step.rule and step.when is None:  # So that the rule applies, whatever its steps name.
                    return p.Set((), place=step.place, rule=rule), *group
                return group
            case "open":
                self.assigned = None
                return (p.Open(self.rule(step.open, None) or "", place=step.place, rule=rule),)
            case "set":
                return (assignments.set_(self, step, rule),)
            case "move":
                return (moves.move(self, step, rule),)
            case "queue":
                return (queues.queue(self, step, rule),)
            case "resolve":
                return (queues.resolve(self, step, rule),)
            case "roll":
                return (rolls.roll(self, step, rule),)
            case "draw":
                return rolls.draw(self, step, rule)
            case "repeat":
                return (loops.repeat(self, step, rule),)
            case "while":
                return (loops.while_(self, step, rule),)
            case "for":
                return (loops.for_(self, step, rule),)
            case "stop":
                return (loops.stop(self, step, rule),)
            case "call":
                return (procedure_calls.call(self, step, rule),)
            case "window":
                return (windows.window(self, step, rule),)
            case "choose":
                return (decisions.choose(self, step, rule),)
            case "event":
                return (decisions.event(self, step, rule),)
