"""A proof as a reader follows it: the situation, its pictures and the steps that mattered."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine import Game, Proof, trace
from engine.language.wording import display_value
from engine.messages import _
from engine.views import ExampleHtml, RuleLink, example_html
from site_builder.calculators import Calculators

_RANGE = re.compile(r"(?P<low>[^\s,]+?) *\.\. *(?P<high>[^\s,]+)")


@dataclass(frozen=True)
class Working:
    situation: Sequence[tuple[str, str]]
    """The label and value of each input that the example sets."""
    html: ExampleHtml
    happenings: Sequence[str]
    """The events that the example asserts, in the run's words."""
    try_fragment: str | None
    labels: Mapping[str, str]
    """The words for each output."""


def working(
    game: Game,
    proof: Proof,
    description: Mapping[str, Any],
    calculators: Calculators,
    link: Callable[[str], RuleLink],
) -> Working:
    return Working(
        situation=list(_situation(proof, description)),
        html=example_html(description, proof.given, proof.replay, link),
        happenings=list(_happenings(proof)),
        try_fragment=calculators.try_fragment(game, proof),
        labels={output["name"]: output["label"] for output in description["outputs"]},
    )


def _situation(proof: Proof, description: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    example = proof.example
    for field in description["inputs"]:
        name, value = field["name"], proof.given.get(field["name"])
        if name in example.for_all:
            cases = _RANGE.sub(
                lambda ends: _("{low} to {high}", **ends.groupdict()), display_value(example.for_all[name])
            )
            yield field["label"], _("any") if cases == "all" else _("each of {cases}", cases=cases)
        elif field["type"] != "board" and (name in example.given or value != field["default"]):
            yield field["label"], display_value(value, field)


def _happenings(proof: Proof) -> Iterator[str]:
    events = (step for step in (proof.replay.trace if proof.replay else ()) if step.kind == "event")
    for written in proof.example.events or ():
        yield next((step.title for step in events if trace.is_event([written], step.logged)), "") or written
