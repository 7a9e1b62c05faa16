"""How the engine reads a rule or a procedure, as an outline in plain words."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from engine import entries, logic
from site_builder.pages.phrases import humanize, listed, phrase

_VERBS = {
    "to": "{} becomes {}",
    "allow": "{} is allowed if {}",
    "forbid": "{} is forbidden if {}",
    "multiply": "{} is multiplied by {}",
    "add": "add {1} to {0}",
    "round": "{} is rounded {}",
    "at_least": "{} is at least {}",
    "at_most": "{} is at most {}",
}

Namer = Callable[[str], str]
"""Gives the title of an entry from its id."""


class Line(NamedTuple):
    depth: int
    words: str


def logic_words(entry: entries.Entry, title: Namer) -> tuple[Line, ...]:
    lines: Iterable[Line] = ()
    if isinstance(entry, entries.Rule):
        lines = _rule(entry, title)
    elif isinstance(entry, entries.Procedure):
        lines = _steps(entry.steps, 0, title)
    return tuple(Line(depth, words[:1].upper() + words[1:]) for depth, words in lines)


def _rule(rule: entries.Rule, title: Namer) -> Iterator[Line]:
    for name, expression in rule.defines.items():
        yield Line(0, f"“{phrase(name).capitalize()}” means: {phrase(expression)}.")
    for change in rule.changes:
        beats = f" This wins over {listed(map(title, change.beats))}." if change.beats else ""
        yield Line(0, f"{_when(change.when)}{_change(change)}.{beats}")
    for cancel in rule.cancels:
        yield Line(0, f"{_when(cancel.when)}{title(cancel.rule)} does not apply.")
    for trigger in rule.triggers:
        after = f", after {listed(map(title, trigger.after))}" if trigger.after else ""
        condition = f", if {phrase(trigger.when)}" if trigger.when else ""
        yield Line(0, f"at “{humanize(trigger.at)}”{after}{condition}:")
        yield from _steps(trigger.steps, 1, title)


def _when(condition: str | None) -> str:
    return f"when {phrase(condition)}, " if condition else ""


def _change(change: logic.Change) -> str:
    verb = next(verb for verb in _VERBS if getattr(change, verb) is not None)
    return _VERBS[verb].format(humanize(change.value), phrase(getattr(change, verb))).removesuffix(" if yes")


def _steps(steps: Iterable[logic.Step], depth: int, title: Namer) -> Iterator[Line]:
    for step in steps:
        inner = depth + 1
        if step.kind != "steps":
            yield Line(depth, _when(step.when) + _action(step, title))
        elif step.when:
            yield Line(depth, f"if {phrase(step.when)}:")
        else:
            inner = depth
        yield from _steps(step.steps or (), inner, title)
        for option in step.options:
            each = "".join(f", for each {humanize(name)} in {phrase(of)}" for name, of in option.for_.items())
            legal = f", if {phrase(option.when)}" if option.when else ""
            yield Line(inner, f"{humanize(option.id)}{each}{legal}{':' if option.steps else '.'}")
            yield from _steps(option.steps, inner + 1, title)
        if step.otherwise:
            yield Line(depth, "otherwise:")
            yield from _steps(step.otherwise, depth + 1, title)


def _action(step: logic.Step, title: Namer) -> str:
    if step.set:
        return "; ".join(f"{phrase(name)} becomes {phrase(value)}" for name, value in step.set.items()) + "."
    if step.roll:
        return "; ".join(_roll(step)) + "."
    if step.repeat:
        return f"do this {phrase(step.repeat)} times:"
    if step.while_:
        return f"as long as {phrase(step.while_)}:"
    if step.for_ and step.in_:
        return f"for each {humanize(step.for_)} in {phrase(step.in_)}:"
    if step.call:
        given = [f"{humanize(name)} being {phrase(value)}" for name, value in step.with_.items()]
        return f"carry out “{title(step.call)}”{f', with {listed(given)}' if given else ''}."
    if step.window:
        return f"rules that act at “{humanize(step.window)}” do so now."
    if step.open:
        return f"the rules do not say: see {title(step.open)}."
    if step.stop:
        return "stop repeating." if step.stop == "loop" else "stop here."
    if step.choose:
        return "the player chooses one of these:"
    if step.move and step.distance:
        way = f"towards {phrase(step.towards)}" if step.towards else f"from {phrase(step.away_from or '')}"
        return f"move {phrase(step.move)} straight {way}, by {phrase(step.distance)}."
    return f"note “{humanize(step.event or step.kind)}”."


def _roll(step: logic.Step) -> Iterator[str]:
    die = f"{step.roll}".upper() if f"{step.roll}"[1:].isdigit() else f"{step.roll} die"
    yield f"roll {phrase(step.count)} × {die}" if step.count else f"roll one {die}"
    if step.reroll:
        most = f", at most {phrase(step.reroll_limit)} of them" if step.reroll_limit else ""
        yield f"roll each again, once, if {phrase(step.reroll)}{most}"
    if step.keep:
        end = "highest" if step.keep.highest else "lowest"
        yield f"keep the {end} {phrase(getattr(step.keep, end))}"
    if step.into:
        yield f"their total is {humanize(step.into)}"
    for name, each in step.tally.items():
        yield f"{humanize(name)} counts, for each die: {phrase(each)}"
    if step.list:
        yield f"their faces are {humanize(step.list)}"
