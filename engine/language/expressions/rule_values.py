"""Gathers a value's definition, changes and cancels from all the rules, typed for one procedure."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, get_args

from engine import limits
from engine.content.models import logic
from engine.content.models.entries import Rule
from engine.content.models.logic import Verb
from engine.content.parsing.nodes import Scalar
from engine.language.context import Context
from engine.language.expressions.conversions import Mismatch, number, truth, widen
from engine.language.expressions.in_play import reaches, while_in_play
from engine.language.expressions.parser import signature
from engine.language.index import Same, defined_name
from engine.language.ir import types as t
from engine.language.ir.terms import Cancel, Change, Const, Formula, Local, Term, Value
from engine.language.literals.tables import read_table
from engine.problems import RuleproofError, refusal

if TYPE_CHECKING:
    from engine.language.scope import Scope

VERBS: tuple[Verb, ...] = get_args(Verb)
_FEW_RULES = 4


def verb_of(change: logic.Change) -> Verb | None:
    return next((verb for verb in VERBS if getattr(change, verb) is not None), None)


class Values:
    def __init__(self, scope: "Scope") -> None:
        self._scope = scope
        self._reading: list[tuple[str, str]] = []
        self._gathered = 0

    def value(self, name: str, args: tuple[t.Type, ...], dice_columns: bool) -> Value:
        rule = self._scope.index.rules_that("defines", name)[0]
        key = name, args, dice_columns and name in rule.tables

        def gathered() -> Value:
            if (name, rule.id) in self._reading:
                loop = self._reading[self._reading.index((name, rule.id)) :]
                steps = " reads ".join(f"`{value}` (rule `{by}`)" for value, by in loop)
                raise Mismatch(f"Values go round in a cycle: {steps} reads `{name}`. Break it.", "cycle")
            if len(self._reading) >= limits.READ_DEPTH:
                raise Mismatch(f"Values read values past the limit of {limits.READ_DEPTH} deep.", "limit")
            self._reading.append((name, rule.id))
            try:
                value = self._gather(*key)
            finally:
                self._reading.pop()
            self._scope.notes.typed[value] = None
            return value

        return self._scope.remember(key, gathered)

    def _count(self) -> None:
        self._gathered += 1
        if self._gathered > limits.PROGRAM_STEPS:
            message = f"One procedure reaches past the limit of {limits.PROGRAM_STEPS:,} values and cancels."
            raise Mismatch(message, "limit")

    def _gather(self, name: str, args: tuple[t.Type, ...], dice_columns: bool) -> Value:
        scope = self._scope
        rule = scope.index.rules_that("defines", name)[0]
        self._count()
        scope.notes.values.add(name)
        scope.notes.rules.add(rule.id)
        key = next(key for key in (*rule.defines, *rule.tables) if defined_name(key) == name)
        names = signature(key)[1]
        if len(names) != len(args):
            raise Mismatch(
                f"Rule `{rule.id}` defines `{key}`. Write it with {len(names) or 'no'} in brackets."
            )
        parameters = tuple(Local(f"p{at}", type_) for at, type_ in enumerate(args))
        locals_ = dict(zip(names, parameters, strict=True))
        if key in rule.defines:
            base = scope.formula(rule.defines[key], Context(None, rule.id, locals_))
        else:
            base = Formula(
                read_table(key, rule.tables[key], str(rule.id), dice_columns), str(name), key.place
            )
        found = self._changes(name, scope.index.rules_that("changes", name), locals_)
        changes = [change for verb in VERBS for change in found if change.verb == verb]
        type_ = base.term.type
        for change in changes:
            if not _fits(change, type_):
                with scope.notes.collecting():
                    type_ = _changed_type(name, type_, change)
        changes = [
            replace(c, operand=_widened(c.operand, type_)) if c.verb == "to" and not _fits(c, type_) else c
            for c in changes
        ]
        return Value(str(name), str(rule.id), parameters, _widened(base, type_), tuple(changes), type_)

    def _changes(self, name: str, rules: tuple[Rule, ...], locals_: Mapping[str, Term]) -> list[Change]:
        """Many rules are typed by halves, so that when one is altered, few are typed again."""
        if len(rules) <= _FEW_RULES:
            return [
                self._change(rule, change, verb, locals_)
                for rule in rules
                for change in rule.changes
                if change.value == name
                and (verb := verb_of(change))
                and reaches(self._scope, rule, locals_, change.place)
            ]
        found, middle = [], len(rules) // 2
        for half in (rules[:middle], rules[middle:]):
            key = name, Same(*half), *locals_.items()
            found += self._scope.remember(key, partial(self._changes, name, half, locals_))
        return found

    def _change(self, rule: Rule, change: logic.Change, verb: Verb, locals_: Mapping[str, Term]) -> Change:
        scope, context = self._scope, Context(None, rule.id, locals_)
        scope.notes.rules.add(rule.id)
        if verb == "round":
            operand = Formula(Const(change.round == "up", t.BOOL), f"round {change.round}", change.place)
        else:
            kind = {"to": None, "allow": truth, "forbid": truth}.get(verb, number)
            operand = scope.formula(getattr(change, verb), context, kind)
        when = self.condition(while_in_play(scope, rule, change.when, locals_), context)
        return Change(
            str(rule.id), verb, operand, when, tuple(map(str, change.beats)), self.cancels(rule.id, locals_)
        )

    def condition(self, when: Scalar | None, context: Context) -> Formula | None:
        return None if when is None else self._scope.formula(when, context, truth)

    def cancels(
        self, id_: str, locals_: Mapping[str, Term], within: tuple[str, ...] = ()
    ) -> tuple[Cancel, ...]:
        """All that can switch off the rule `id_`."""
        found = []
        for rule in self._scope.index.rules_that("cancels", id_):
            if rule.id in (id_, *within):
                raise RuleproofError()  # The edition's own checks report a cycle, reached or not.
            if len(within) >= limits.READ_DEPTH:
                raise Mismatch(f"Cancels cancel cancels past the limit of {limits.READ_DEPTH} deep.", "limit")
            for cancel in rule.cancels:
                if cancel.rule != id_ or not reaches(self._scope, rule, locals_, cancel.place):
                    continue
                self._scope.notes.rules.add(rule.id)
                self._count()
                written = while_in_play(self._scope, rule, cancel.when, locals_)
                when = self.condition(written, Context(None, rule.id, locals_))
                found.append(Cancel(str(rule.id), when, self.cancels(rule.id, locals_, (*within, id_))))
        return tuple(found)


def _fits(change: Change, type_: t.Type) -> bool:
    return change.verb == "to" and change.operand.term.type == type_


def _widened(formula: Formula, type_: t.Type) -> Formula:
    term = widen(formula.term, type_)
    return formula if term is formula.term else replace(formula, term=term)


def _changed_type(name: str, type_: t.Type, change: Change) -> t.Type:
    operand = change.operand.term.type
    if change.verb == "to":
        changed = t.join(type_, operand)
        if {type_, operand} in ({t.BOOL, t.INT}, {t.BOOL, t.NUMBER}):
            changed = None
        if t.INT in (type_, operand) and (t.has_dice(type_) or t.has_dice(operand)):
            changed = t.DICE
    elif change.verb == "add" and t.has_dice(type_):
        changed = t.DICE if operand in (t.INT, t.NOTHING) else None
    elif change.verb in ("allow", "forbid"):
        changed = t.BOOL if type_ in (t.BOOL, t.NOTHING) else None
    else:
        changed = t.join(type_, t.INT if change.verb == "round" else operand)
        if type_ not in (t.INT, t.NUMBER, t.NOTHING):
            changed = None
    if changed is None:
        verbs = (
            "`to`, `allow` or `forbid`"
            if type_ == t.BOOL
            else "`to`, `add` and the like"
            if t.is_numeric(type_)
            else "`to`, or `add` and a whole number"
            if t.has_dice(type_)
            else "`to`"
        )
        raise refusal(
            "type",
            f"`{name}` is {t.describe(type_)}, so rule `{change.rule}` cannot change it with "
            f"`{change.verb}` and {t.describe(operand)}. Use {verbs}, with the same kind of value.",
            change.operand.place,
        )
    return changed
