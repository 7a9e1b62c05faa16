"""Works out a value under the rules that change it, and the rules that cancel those."""

import math
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeAlias

from engine.content.models.logic import Verb
from engine.language.ir.json_values import format_value, plain
from engine.language.ir.terms import Cancel, Change, Formula, Value
from engine.language.ir.types import Table
from engine.language.ir.values import Data, as_int, as_number
from engine.problems import RuleproofError, refusal
from engine.runtime.operations import add_to_dice, bounded, exact
from engine.runtime.replay.trace import Considered, Outcome, Reading
from engine.runtime.run_state import OpenRuling, Run

Evaluate: TypeAlias = Callable[[Formula], Data]


@dataclass(slots=True, eq=False)
class _Attempt:
    change: Change
    outcome: Outcome
    by: tuple[str, ...]
    deciders: tuple[str, ...]
    operand: Data = None


def supposing(run: Run, formula: Formula | None, evaluate: Evaluate) -> Data:
    """What a cancelled or replaced formula would have given: true if it is absent, None if it fails."""
    if formula is None:
        return True
    notes = run.applied, run.readings, run.measurements
    run.applied = run.readings = run.measurements = None
    try:
        return evaluate(formula)
    except (RuleproofError, OpenRuling):
        return None  # It is switched off, so its failure is no failure of the run.
    finally:
        run.applied, run.readings, run.measurements = notes


def cancelled_by(
    run: Run, cancels: tuple[Cancel, ...], evaluate: Evaluate
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The rules whose cancels are in force, and every rule that made a difference to that."""
    by: list[str] = []
    upheld: list[str] = []
    lifted: list[str] = []
    for cancel in cancels:
        lifters, deciders = cancelled_by(run, cancel.cancels, evaluate)
        if lifters:
            if run.applied is not None and supposing(run, cancel.when, evaluate) is not False:
                lifted += deciders
        elif cancel.when is None or evaluate(cancel.when):
            by.append(cancel.rule)
            upheld += [cancel.rule, *deciders]
    return tuple(dict.fromkeys(by)), tuple(upheld if by else lifted)


def resolve(run: Run, value: Value, given: tuple[Data, ...], evaluate: Evaluate) -> Data:
    """`given` is the value's arguments, then the variables that it reads."""
    attempts = []
    verbs: dict[str, list[_Attempt]] = {}
    for change in value.changes:
        by, deciders = cancelled_by(run, change.cancels, evaluate) if change.cancels else ((), ())
        if by:
            attempts.append(_Attempt(change, "cancelled", by, deciders))
        elif change.when is None or evaluate(change.when):
            operand = None if change.verb == "to" else evaluate(change.operand)
            attempts.append(attempt := _Attempt(change, "no-effect", by, deciders, operand))
            verbs.setdefault(change.verb, []).append(attempt)
    if "to" in verbs:
        base = None if run.applied is None else supposing(run, value.base, evaluate)
        result = _replace(run, value, base, verbs.pop("to"), evaluate)
    else:
        base = result = evaluate(value.base)
    if "allow" in verbs or "forbid" in verbs:
        result = _permit(
            _Priorities(run, value), bool(result), verbs.get("allow", []), verbs.get("forbid", [])
        )
    else:
        for group in verbs.values():
            result = _adjust(value, result, group)
    if run.applied is not None:
        _credit(run, run.applied, value, base, result, attempts, evaluate)
    if run.readings is not None:
        args = given[: len(value.parameters)]
        for each in () if isinstance(value.type, Table) else (*args, result):
            if type(each) is tuple:
                bounded(run, each)
        if (value.name, args, result) not in run.readings:
            run.readings[value.name, args, result] = _reading(value, args, base, result, attempts)
    return result


def _conflict(value: Value, a: _Attempt, b: _Attempt, claims: tuple[str, str], cure: str) -> RuleproofError:
    return refusal(
        "conflict",
        f"Rules `{a.change.rule}` and `{b.change.rule}` disagree about `{value.name}`: "
        f"the first {claims[0]}, the second {claims[1]}. {cure}",
        b.change.operand.place,
    )


class _Priorities:
    """Follows `beats` from change to change, whether or not those on the way apply."""

    def __init__(self, run: Run, value: Value) -> None:
        self._run, self._value = run, value

    @cached_property
    def _by_rule(self) -> dict[str, list[Change]]:
        found: dict[str, list[Change]] = {}
        for change in self._value.changes:
            found.setdefault(change.rule, []).append(change)
        return found

    def below(self, top: Change, ends: Container[Change] = ()) -> list[Change]:
        """The changes that a chain from `top` reaches, without going on from any of `ends`."""
        found: list[Change] = []
        rules, seen = list(top.beats), set[str]()
        for rule in rules:
            for change in () if rule in seen else self._by_rule.get(rule, ()):
                found.append(change)
                rules += () if change in ends else change.beats
            seen.add(rule)
        self._run.spend(len(found))
        return found

    def beaten(
        self, top: Change, rivals: Mapping[Change, _Attempt], ends: Container[Change]
    ) -> list[_Attempt]:
        """A circle puts nothing in order, so within one a change beats only the rules that it names."""
        reached = (each for each in self.below(top, ends) if each in rivals)
        return [rivals[each] for each in reached if each.rule in top.beats or top not in self.below(each)]


def _beaters(victories: Mapping[_Attempt, list[_Attempt]]) -> dict[_Attempt, tuple[str, ...]]:
    found: dict[_Attempt, tuple[str, ...]] = {}
    for winner, losers in victories.items():
        for loser in losers:
            found[loser] = (*found.get(loser, ()), winner.change.rule)
    return found


def _replace(run: Run, value: Value, base: Data, group: list[_Attempt], evaluate: Evaluate) -> Data:
    """A change loses, and is not worked out, only if a chain of `beats` reaches it from an unbeaten one."""
    run.spend(len(group))
    priorities, live = _Priorities(run, value), {each.change: each for each in group}
    victories = {each: priorities.beaten(each.change, live, live) for each in group} if group[1:] else {}
    beaters = _beaters(victories)
    reached, losers = [each for each in group if each not in beaters], dict[_Attempt, None]()
    for winner in reached:
        newly = [each for each in victories.get(winner, ()) if each not in losers]
        reached += newly
        losers |= dict.fromkeys(newly)
    first, *others = winners = [each for each in group if each not in losers]
    for winner in winners:
        winner.operand = evaluate(winner.change.operand)
    if rival := next((each for each in others if each.operand != first.operand), None):
        claims = f"makes it {format_value(first.operand)}", f"makes it {format_value(rival.operand)}"
        cure = f"List the loser under the winner's `beats`, as in `beats: [{first.change.rule}]`."
        circle = "Their `beats` go round in a circle. Take one out."
        is_circle = any(
            each in beaters or other.change in priorities.below(each.change)
            for each, other in ((first, rival), (rival, first))
        )
        raise _conflict(value, first, rival, claims, circle if is_circle else cure)
    named = {rule for each in group for rule in each.change.beats}
    for loser in losers if run.applied is not None else ():
        loser.operand = supposing(run, loser.change.operand, evaluate)
        if loser.operand != first.operand:
            loser.outcome, loser.by = "beaten", beaters[loser]
        elif loser.change.rule not in named:
            winners.append(loser)  # It agrees, and nothing that applies sets it aside by name.
    if first.operand != base or any(each.by for each in losers):
        for winner in winners:
            winner.outcome = "applied"
    return first.operand


def _permit(priorities: _Priorities, start: bool, allows: list[_Attempt], forbids: list[_Attempt]) -> bool:
    allows = [each for each in allows if each.operand]
    forbids = [each for each in forbids if each.operand]
    live = {each.change: each for each in forbids}
    beaters = _beaters({each: priorities.beaten(each.change, live, ()) for each in allows if live})
    for forbid in forbids:
        forbid.by = beaters.get(forbid, ())
        forbid.outcome = "beaten" if forbid.by else "applied" if start or allows else "no-effect"
    standing = tuple(each.change.rule for each in forbids if not each.by)
    for allow in allows:
        if standing:
            allow.outcome, allow.by = "beaten", standing
        elif not start or any(allow.change.rule in each.by for each in forbids):
            allow.outcome = "applied"
    return (start or bool(allows)) and not standing


def _acted(verb: Verb, value: Data, operand: Data) -> Data:
    match verb:
        case "multiply":
            return exact(as_number(value) * as_number(operand))
        case "add" if isinstance(value, str):
            return add_to_dice(value, as_int(operand))
        case "add":
            return exact(as_number(value) + as_number(operand))
        case "round":
            return (math.ceil if operand else math.floor)(as_number(value))
        case "at_least":
            return max(as_number(value), as_number(operand))
        case "at_most":
            return min(as_number(value), as_number(operand))
        case "allow":
            return value or operand
        case "forbid":
            return value and not operand
        case "to":
            return operand


def _adjust(value: Value, start: Data, group: list[_Attempt]) -> Data:
    verb = group[0].change.verb
    if verb == "round" and as_number(start).denominator != 1:
        sides = {each.operand: each for each in group}
        if len(sides) > 1:
            cure = "Give one of them a `when`, or cancel it."
            raise _conflict(value, sides[True], sides[False], ("rounds up", "rounds down"), cure)
    result = start
    for each in group:
        result = _acted(verb, result, each.operand)
    for each in group:
        alone = _acted(verb, start, each.operand)
        if alone != start and (verb in ("multiply", "add") or alone == result):
            each.outcome = "applied"
    return result


def _credit(
    run: Run,
    applied: set[str],
    value: Value,
    base: Data,
    result: Data,
    attempts: list[_Attempt],
    evaluate: Evaluate,
) -> None:
    """Notes the rules that made a difference. A cancel did only if its target would have."""
    applied.add(value.rule)
    for each in attempts:
        change = each.change
        if each.outcome == "applied":
            applied.update((change.rule, *each.deciders))
        elif each.outcome == "cancelled":
            if supposing(run, change.when, evaluate) is False:
                each.outcome, each.by = "not-met", ()
                continue
            operand = supposing(run, change.operand, evaluate)
            if operand is None or _acted(change.verb, result, operand) != result:
                applied.update(each.deciders)
    if result is False:
        live = [each for each in attempts if each.outcome in ("applied", "no-effect")]
        noes = [
            each.change.rule
            for each in live
            if each.operand == (each.change.verb == "forbid") and each.change.verb != "allow"
        ]
        raised = any(each.operand is True and each.change.verb != "forbid" for each in attempts)
        run.refusers = tuple(dict.fromkeys(noes if noes and (base or raised) else [*noes, value.rule]))


def _reading(
    value: Value, args: tuple[Data, ...], base: Data, result: Data, attempts: list[_Attempt]
) -> Reading:
    if isinstance(value.type, Table):
        base = result = None  # The rule's page prints the table.
    made = {each.change: _considered(each.change, each.outcome, each.operand, each.by) for each in attempts}
    return Reading(
        value.name,
        value.rule,
        tuple(plain(arg, local.type) for arg, local in zip(args, value.parameters, strict=True)),
        None if base is None else plain(base, value.type),
        None if result is None else plain(result, value.type),
        tuple([made.get(change) or _not_met(change) for change in value.changes]),
    )


def _considered(
    change: Change, outcome: Outcome, operand: Data = None, by: tuple[str, ...] = ()
) -> Considered:
    shown = None if operand is None else plain(operand, change.operand.term.type)
    return Considered(change.rule, change.verb, outcome, shown, change.when.text if change.when else None, by)


@lru_cache(maxsize=20_000)
def _not_met(change: Change) -> Considered:
    return _considered(change, "not-met")
