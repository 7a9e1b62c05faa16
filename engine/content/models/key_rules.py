"""Which keys go together: what no single field can say about itself."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeAlias, get_args

from engine.content.models.base import Model
from engine.content.models.entries import Best, Example, Question, Refused, Rule
from engine.content.models.game_info import Source, Symbol
from engine.content.models.logic import GOALS, Change, Keep, Step, Stops, Verb
from engine.content.parsing.nodes import Node, Scalar
from engine.problems import Problem

Written: TypeAlias = Mapping[Scalar, Node]

_STEP_KEYS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    # A kind of step: the keys that it needs, and those that it may have.
    "set": ((), ()),
    "roll": ((), ("count", "reroll", "reroll_limit", "explode", "keep", "into", "tally", "list")),
    "draw": ((), ("count", "keep", "into", "tally", "list")),
    "repeat": (("steps",), ()),
    "while": (("steps",), ("limit",)),
    "for": (("in", "steps"), ()),
    "call": ((), ("with", "take")),
    "window": ((), ("order", "label")),
    "open": ((), ()),
    "stop": ((), ()),
    "choose": (("options",), ("label", *GOALS)),
    "event": ((), ("about", "say", "show")),
    "move": (("distance",), ("towards", "away_from", "reverse", "stops_at", "cost", "at_most", "take")),
    "queue": ((), ("with",)),
    "resolve": (("steps",), ("newest_first", "limit")),
    "steps": ((), ("otherwise",)),
}
_VERBS = get_args(Verb)
_ASSERTIONS = (
    *("expect", "applies", "not_applies", "odds", "mean", "always", "never"),
    *("open", "verdict", "events", "no_events", "asks"),
)


def _either(keys: Iterable[str]) -> str:
    *first, last = [f"`{key}`" for key in keys]
    return f"{', '.join(first)} or {last}" if first else last


def _step(step: Step, written: Written) -> Iterator[Problem]:
    kind = step.kind
    if kind == "steps" and step.steps is None and (step.otherwise is None or step.when is None):
        yield Problem("no-action", f"This step does nothing. Give it {_either(_STEP_KEYS)}.", step.place)
        return
    needed, optional = _STEP_KEYS[kind]
    misplaced = [key for key in written if key not in (kind, "when", "rule", *needed, *optional)]
    if second := next((key for key in misplaced if key in _STEP_KEYS and key != "steps"), None):
        message = f"A step does one thing, and this has both `{kind}` and `{second}`. Make two steps."
        yield Problem("misplaced-key", message, second.place)
        return
    for key in misplaced:
        yield Problem("misplaced-key", _misplaced(key, kind), key.place)
    for missing in (key for key in needed if key not in written):
        yield Problem("missing-key", f"`{missing}` is missing: a `{kind}` step needs it.", step.place)
    yield from _step_parts(step)


def _misplaced(key: str, kind: str) -> str:
    if key in ("steps", "otherwise"):
        return f"`{key}` does not belong in a `{kind}` step. To branch, put the `{kind}` under `steps:`."
    homes = [each for each, (needed, optional) in _STEP_KEYS.items() if key in (*needed, *optional)]
    return f"`{key}` does not belong in a `{kind}` step. Remove it, or put it in a {_either(homes)} step."


def _step_parts(step: Step) -> Iterator[Problem]:
    if step.roll is not None and not (step.into or step.tally or step.list):
        message = (
            "This roll stores nothing. Add `into: name` for the sum, `tally`, or `list: name` for the faces."
        )
        yield Problem("no-action", message, step.place)
    if step.draw is not None and not (step.into or step.tally or step.list or step.count):
        message = (
            "This draw stores nothing. Add `into: name`, `tally` or `list: name`, or a `count` to discard."
        )
        yield Problem("no-action", message, step.place)
    if step.roll is not None and step.reroll_limit is not None and step.reroll is None:
        message = "`reroll_limit` caps a `reroll`, and this roll has none. Say which dice are rolled again."
        yield Problem("missing-key", message, step.reroll_limit.place)
    if step.kind == "steps" and step.otherwise is not None and step.when is None:
        yield Problem("missing-key", "`otherwise` needs a `when` in the same step.", step.place)
    if len(goals := [key for key in GOALS if getattr(step, key)]) > 1:
        message = f"A decision has one aim, and this has `{goals[0]}` and `{goals[1]}`. Take one out."
        yield Problem("one-of", message, getattr(step, goals[1]).place)
    if step.set == {}:
        yield Problem("no-action", "This step sets nothing. Write `set: {name: expression}`.", step.place)
    if step.move is not None and (step.towards is None) == (step.away_from is None):
        yield Problem("one-of", "A `move` needs exactly one of `towards` and `away_from`.", step.place)


def _change(change: Change, written: Written) -> Iterator[Problem]:
    verbs = [key for key in written if key in _VERBS]
    if len(verbs) > 1:
        message = (
            f"A change has one verb, and this has `{verbs[0]}` and `{verbs[1]}`. Write a change for each."
        )
        yield Problem("one-of", message, verbs[1].place)
    elif all(getattr(change, verb) is None for verb in _VERBS):
        yield Problem("one-of", f"This change has no verb. Give it {_either(_VERBS)}.", change.place)


def _keep(keep: Keep, _: Written) -> Iterator[Problem]:
    if (keep.highest is None) == (keep.lowest is None):
        message = "`keep` takes exactly one of `highest` and `lowest`, as in `keep: {highest: 2}`."
        yield Problem("one-of", message, keep.place)


def _stops(stops: Stops, written: Written) -> Iterator[Problem]:
    if not written:
        message = "`stops_at` needs `models` or `terrain`, as in `stops_at: {models: true}`."
        yield Problem("missing-key", message, stops.place)


def _rule(rule: Rule, _: Written) -> Iterator[Problem]:
    if rule.title is None and rule.number is None:
        message = (
            "`title` is missing: a rule needs it, unless it has a `number`. Add a line that starts `title:`."
        )
        yield Problem("missing-key", message, rule.place)


def _example(example: Example, _: Written) -> Iterator[Problem]:
    if not _asserts(example):
        message = f"This example has no assertion, so it proves nothing. Add {_either(_ASSERTIONS)}."
        yield Problem("no-assertion", message, example.place)


def _asserts(example: Example) -> bool:
    refuses = any(isinstance(choice, Refused | Best) for choice in example.choices or ())
    return refuses or any(getattr(example, key) for key in _ASSERTIONS)


def _question(question: Question, written: Written) -> Iterator[Problem]:
    if len(written) != 1:
        keys = (name.rstrip("_") for name in Question.model_fields if name != "place")
        yield Problem(
            "one-of", f"`asks` takes a condition, or exactly one of {_either(keys)}.", question.place
        )


def _source(source: Source, _: Written) -> Iterator[Problem]:
    if source.url is not None and not re.fullmatch(r"https?://\S+", source.url, re.IGNORECASE):
        message = "A source's `url` is a web address. Start it with `https://`, and leave no space in it."
        yield Problem("bad-value", message, source.url.place)


def _symbol(symbol: Symbol, _: Written) -> Iterator[Problem]:
    if (symbol.glyph is None) == (symbol.image is None):
        yield Problem("one-of", "A symbol needs exactly one of `glyph` and `image`.", symbol.place)


KEY_RULES: dict[type[Model], Callable[[Any, Written], Iterator[Problem]]] = {
    Step: _step,
    Change: _change,
    Keep: _keep,
    Stops: _stops,
    Rule: _rule,
    Example: _example,
    Question: _question,
    Source: _source,
    Symbol: _symbol,
}
