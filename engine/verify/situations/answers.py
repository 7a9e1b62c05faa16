"""What a program answers in one situation, in a form that can be compared and then told."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import reduce
from typing import TypeAlias

from engine.language.boards.board import Board
from engine.language.ir import types as t
from engine.language.ir.json_values import Json, format_value, plain
from engine.language.ir.values import Data, as_number, as_row, as_text
from engine.language.wording.values import localize
from engine.messages import _, later, ngettext, number, pgettext, text

_NEGLIGIBLE = Fraction(1, 10**9)
_SHORT, _MOST_LISTED = 4, 6


@dataclass(frozen=True)
class FormattedValue:
    """A value as JSON text, by which it is compared, and in words."""

    json: str
    words: str = field(compare=False)
    rank: int | Fraction = field(default=0, compare=False)


Aspect: TypeAlias = tuple[str, str]
"""`output` and its name, or a kind such as `open`, `refused`, `events` or `board` and no name."""
Facts: TypeAlias = dict[Aspect, dict[FormattedValue, Fraction]]
"""The chance of each value of each aspect. In one run, every chance is 1."""

TOGETHER, OPEN, REFUSED, UNRESOLVED = ("together", ""), ("open", ""), ("refused", ""), ("unresolved", "")
VERDICT, BOARD, EVENTS, LEGAL = ("verdict", ""), ("board", ""), ("events", ""), ("legal", "")
_LABELS = {
    TOGETHER: later("Results taken together"),
    OPEN: later("Left open by"),
    REFUSED: later("Refused"),
    UNRESOLVED: later("Does not finish"),
    VERDICT: later("Verdict"),
    BOARD: later("Changes to the board"),
    EVENTS: later("Events"),
    LEGAL: later("Legal choices"),
}


@dataclass(frozen=True)
class Answer:
    """`outputs` has those that are certain, and `odds` the others. `facts` tells only what differs."""

    outputs: Mapping[str, Json]
    odds: Mapping[str, Json]
    verdict: str | None
    facts: Mapping[str, str]

    @property
    def words(self) -> str:
        return "; ".join(f"{label}: {said}" for label, said in self.facts.items())

    def as_json(self) -> dict[str, Json]:
        return {"outputs": self.outputs, "odds": self.odds, "verdict": self.verdict, "words": self.words}


def words(said: str) -> FormattedValue:
    return FormattedValue(json.dumps(said), said)


def _and(a: str, b: str) -> str:
    return pgettext("both conditions", "{a} and {b}", a=a, b=b)


def formatted(value: Data, type_: t.Type, start: Board | None) -> FormattedValue:
    """A board is told by how it differs from the one at the `start`."""
    if isinstance(value, Board):
        changes = {
            (kind, id_): [
                _("{name} {value}", name=localize(name), value=localize(format_value(now)))
                for name, now in sorted(piece.items())
                if start is None or now != start.pieces[kind][id_][name]
            ]
            for kind, pieces in value.pieces.items()
            for id_, piece in pieces.items()
        }
        phrases = [
            _("{piece} has {changes}", piece=localize(id_), changes=reduce(_and, each))
            for (_kind, id_), each in changes.items()
            if each
        ]
        return words(reduce(_and, phrases) if phrases else "none")
    if isinstance(type_, t.ListOf) and type_.unordered:
        value = tuple(sorted(as_row(value), key=as_text))
    rank = as_number(value) if t.is_numeric(type_) else 0
    return FormattedValue(json.dumps(plain(value, type_), sort_keys=True), format_value(value), rank)


def tallied(rows: Iterable[tuple[Mapping[Aspect, FormattedValue], Fraction]]) -> Facts:
    facts: Facts = defaultdict(lambda: defaultdict(Fraction))
    for row, chance in rows:
        for aspect, value in row.items():
            facts[aspect][value] += chance
    return {
        aspect: dict(sorted(spread.items(), key=lambda pair: pair[0].rank))
        for aspect, spread in facts.items()
    }


def differences(ours: Facts, theirs: Facts) -> dict[Aspect, list[FormattedValue]]:
    """The values whose chances differ, by more than an endless loop's last sliver could explain."""
    slivers = [sum(each.get(UNRESOLVED, {}).values(), Fraction()) for each in (ours, theirs)]
    slack = sum((each for each in slivers if each < _NEGLIGIBLE), Fraction())
    found = {}
    for aspect in ours | theirs:
        a, b = ours.get(aspect, {}), theirs.get(aspect, {})
        if values := [
            each for each in a | b if abs(a.get(each, Fraction()) - b.get(each, Fraction())) > slack
        ]:
            found[aspect] = values
    return {aspect: values for aspect, values in found.items() if aspect != TOGETHER} or found


def _chance(chance: Fraction) -> str:
    percent = number(f"{float(chance) * 100:.4g}", grouped=False)
    return str(chance) if chance.denominator < 10_000 else _("{number}%", number=percent)


def _describe_spread(spread: Mapping[FormattedValue, Fraction], values: list[FormattedValue]) -> str:
    """A short spread is told whole, and a long one only by the `values` that differ."""
    if list(spread.values()) == [1]:
        return localize(next(iter(spread)).words)
    phrases = [
        f"{localize(each.words)} ({_chance(spread[each])})"
        for each in spread
        if each in values or len(spread) <= _SHORT
    ]
    phrases = phrases or [_("never {value}", value=localize(each.words)) for each in values]
    listed, more = text(tuple(phrases[:_MOST_LISTED])), len(phrases) - _MOST_LISTED
    return " ".join([listed, ngettext("and {n} more", "and {n} more", more)]) if more > 0 else listed


def answer(
    facts: Facts,
    differing: Mapping[Aspect, list[FormattedValue]],
    labels: Mapping[str, str],
    verdict: str | None,
    is_odds: bool,
) -> Answer:
    spreads = {name: spread for (kind, name), spread in facts.items() if kind == "output"}
    certain = {name: next(iter(each)) for name, each in spreads.items() if list(each.values()) == [1]}
    odds = {
        name: [[json.loads(value.json), str(chance)] for value, chance in spread.items()]
        for name, spread in spreads.items()
        if name not in certain
    }
    # A verdict repeats the other results, and the chance of each final board buries them.
    is_brief = any(aspect not in (VERDICT, BOARD) for aspect in differing)
    unsaid = (VERDICT, BOARD) if is_brief and is_odds else (VERDICT,) if len(differing) > 1 else ()
    phrases = {
        str(_LABELS.get(aspect) or labels[aspect[1]]): _describe_spread(facts[aspect], values)
        for aspect, values in differing.items()
        if aspect in facts and aspect not in unsaid
    }
    outputs = {name: json.loads(value.json) for name, value in certain.items()}
    return Answer(outputs, odds, verdict, phrases or {_("Result"): _("the run finishes")})
