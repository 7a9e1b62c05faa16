"""Checks an edition's logic as a whole, including what no procedure reaches."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from typing import assert_never

from engine.content.models.entries import Card, Example, Faq, Preset, Procedure, Rule, Term
from engine.content.parsing.nodes import Scalar
from engine.language.compiler import Compiled, Compiler
from engine.language.context import Notes
from engine.language.explanations import own_explanations, unused_explanations
from engine.language.expressions.parser import parse, signature
from engine.language.expressions.rule_values import verb_of
from engine.language.index import defined_name
from engine.language.ir.walk import steps_in
from engine.language.literals.presets import plain_preset
from engine.language.literals.tables import read_table
from engine.language.steps.rolls import read_die
from engine.problems import Problem, refusal, suggestion


class Consistency:
    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler
        self._index = compiler.index
        self._notes = Notes()
        self._defined: dict[str, tuple[Rule, Scalar]] = {}
        self._set_by: dict[str | None, set[str]] = {}
        """The variables that each rule's steps set."""

    def problems(self) -> list[Problem]:
        compiler, notes = self._compiler, self._notes
        info = compiler.edition.info
        for name in info.records:
            with notes.collecting():
                compiler.declarations.check_record(name)
        for name, kind in info.kinds.items():
            with notes.collecting():
                self._columns(info.record_of(name), kind.columns)
        for name in info.dice:
            with notes.collecting():
                read_die(name, info.dice)
        for entry in compiler.edition.entries.values():
            match entry:
                case Procedure():
                    self._procedure(compiler.called(entry.id))
                case Preset() | Card():
                    with notes.collecting():
                        plain_preset(compiler, entry)
                case Rule() | Term() | Example() | Faq():
                    pass  # Rules are typed below, and examples when they are proved.
                case _:
                    assert_never(entry)
        for rule in self._index.logic:
            self._rule(rule)
        self._cancel_cycles()
        unmet = [problem for place, problem in notes.options_unmet.items() if place not in notes.options_met]
        return notes.problems + unmet

    def _columns(self, record: Scalar, columns: Iterable[Scalar]) -> None:
        fields = self._compiler.declarations.card_fields(record)
        for column in (each for each in columns if each not in fields):
            message = f"`{column}` is not a field of `{record}`.{suggestion(column, fields)}"
            raise self._index.unknown("unknown-input", column, message, column.place)

    def _procedure(self, compiled: Compiled) -> None:
        self._include(compiled.notes)
        if not compiled.notes.broken:
            with self._notes.collecting():
                own_explanations(self._compiler, compiled)
            for step in steps_in([compiled.program]):
                self._set_by.setdefault(step.rule, set()).update(
                    each.rpartition(".")[2] for each in step.sets
                )

    def _include(self, theirs: Notes) -> None:
        ours = self._notes
        ours.problems += theirs.problems
        ours.broken |= theirs.broken
        ours.values |= theirs.values
        ours.misspelt |= theirs.misspelt
        ours.rules |= theirs.rules
        ours.windows |= theirs.windows
        ours.options_met |= theirs.options_met
        ours.options_unmet |= theirs.options_unmet

    def _rule(self, rule: Rule) -> None:
        index, notes = self._index, self._notes
        for key in (*rule.defines, *rule.tables):
            with notes.collecting():
                self._definition(rule, key)
        for change in rule.changes:
            with notes.collecting():
                if not index.rules_that("defines", change.value):
                    hint = suggestion(change.value, index.names("defines"))
                    message = f"No rule defines a value `{change.value}`.{hint}"
                    raise index.unknown("unknown-name", change.value, message, change.value.place)
                if change.beats and verb_of(change) not in ("to", "allow", "forbid"):
                    message = "`beats` only settles `to`, `allow` and `forbid`. Use `cancels` to stop a rule."
                    raise refusal("idle-beats", message, change.beats[0].place)
        named = [each for change in rule.changes for each in change.beats]
        named += [each for trigger in rule.triggers for each in trigger.after]
        for id_ in (*named, *(cancel.rule for cancel in rule.cancels)):
            with notes.collecting():
                if id_ not in self._compiler.rules_ever:
                    raise index.missing(id_, Rule)
                if id_ == rule.id:
                    raise refusal("cycle", f"Rule `{id_}` names itself here. Name the other rule.", id_.place)
        for cancel in rule.cancels:
            target = index.find(cancel.rule, Rule)
            if cancel.when and not target:
                with notes.collecting():
                    parse(cancel.when)
            if target and not (target.has_effects or index.edition.lost):
                message = (
                    f"Rule `{target.id}` has no changes, cancels or triggers to switch off. "
                    "To alter a value that it defines, use `changes`."
                )
                notes.report(Problem("nothing-to-cancel", message, cancel.rule.place))

    def _definition(self, rule: Rule, key: Scalar) -> None:
        name, _ = signature(key)
        first, where = self._defined.setdefault(name, (rule, key))
        if where is not key:
            message = (
                f"Rule `{first.id}` already defines `{name}`, at {where.place}. Use `changes` to alter it."
            )
            raise refusal("name-clash", message, key.place)
        if name not in self._notes.values:
            if key in rule.defines:
                parse(rule.defines[key])
            else:
                read_table(key, rule.tables[key], rule.id)

    def _cancel_cycles(self) -> None:
        graph = {
            rule.id: [each.rule for each in rule.cancels if each.rule != rule.id]
            for rule in self._index.logic
            if rule.cancels
        }
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            loop = error.args[1][::-1]
            message = (
                f"Cancels go round in a cycle: {' cancels '.join(f'`{id_}`' for id_ in loop)}. Take one out."
            )
            self._notes.report(
                Problem("cycle", message, next(id_ for id_ in graph[loop[0]] if id_ == loop[1]).place)
            )

    def unused_logic(self, examples: Iterable[Example]) -> Iterator[Problem]:
        """Logic that nothing reaches, and so nothing checks. Ask once the examples have been typed."""
        if self._notes.broken or self._index.edition.lost:
            return
        values, windows = self._notes.values | self._compiler.asked_for, self._notes.windows
        yield from (problem for variable, problem in self._notes.misspelt.items() if variable not in values)
        for id_ in (id_ for example in examples for id_ in example.not_applies):
            if id_ not in self._notes.rules and self._index.find(id_, Rule):
                message = f"No procedure can apply rule `{id_}`, so this could never fail. Take it out."
                yield Problem("unused-logic", message, id_.place, "warning")
        for entry in self._index.edition.entries.values():
            if isinstance(entry, Rule) and entry.in_force:
                yield from unused_explanations(entry, self._set_by.get(entry.id, set()))
        for rule in self._index.logic:
            unread = [key for key in rule.defines if defined_name(key) not in values]
            for name in (*unread, *(each.value for each in rule.changes if each.value not in values)):
                message = f"Nothing reads `{name}`, so this is never checked. Use it, or take it out."
                yield Problem("unused-logic", message, name.place, "warning")
            yield from self._unused_names(rule)
            for name in (trigger.at for trigger in rule.triggers if trigger.at not in windows):
                message = (
                    f"No procedure has a window `{name}`, so this never runs.{suggestion(name, windows)}"
                )
                yield Problem("unknown-window", message, name.place)

    def _unused_names(self, rule: Rule) -> Iterator[Problem]:
        """A `beats` or `after` that names a rule with nothing there to beat or follow."""
        for change in rule.changes:
            for id_ in change.beats:
                other = self._index.find(id_, Rule)
                verbs = (
                    {verb_of(each) for each in other.changes if each.value == change.value}
                    if other
                    else {"to"}
                )
                if not verbs & {"to", "allow", "forbid"}:
                    message = f"Rule `{id_}` does not replace or forbid `{change.value}`. Use `cancels`."
                    yield Problem("idle-beats", message, id_.place, "warning")
        for trigger in rule.triggers:
            for id_ in trigger.after:
                other = self._index.find(id_, Rule)
                if other and all(each.at != trigger.at for each in other.triggers):
                    message = (
                        f"Rule `{id_}` has no trigger at `{trigger.at}`, so this orders nothing. Take it out."
                    )
                    yield Problem("unused-logic", message, id_.place, "warning")
