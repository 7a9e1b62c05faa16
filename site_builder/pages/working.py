"""A proof as a reader follows it: the situation, its pictures and the steps that mattered."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine import Game, Proof, trace
from engine.views import ExampleHtml, RuleLink, example_html
from site_builder.calculators import Calculators
from site_builder.pages.phrases import display_value, humanize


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
            cases = display_value(example.for_all[name]).replace("..", " to ")
            yield field["label"], "any" if cases == "all" else f"each of {cases}"
        elif field["type"] != "board" and (name in example.given or value != field["default"]):
            yield field["label"], field_words(field, value)


def _happenings(proof: Proof) -> Iterator[str]:
    events = (step for step in (proof.replay.trace if proof.replay else ()) if step.kind == "event")
    for written in proof.example.events or ():
        yield next((step.title for step in events if trace.is_event([written], step.logged)), "") or written


def field_words(field: Mapping[str, Any], value: Any) -> str:
    if field["type"] in ("choice", "set"):
        chosen = value if isinstance(value, list) else [value]
        return display_value([field["labels"].get(option) or humanize(option) for option in chosen])
    if field["type"] == "list" and field["items"]["type"] == "record" and value:
        return ", ".join(f"({field_words(field['items'], each)})" for each in value)
    if field["type"] == "record":
        unusual = (part for part in field["fields"] if value.get(part["name"]) not in (None, part["default"]))
        return (
            "; ".join(f"{part['label']} {field_words(part, value[part['name']])}" for part in unusual)
            or "usual"
        )
    return display_value(value) + {"inches": "″", "mm": " mm"}.get(field["unit"], "")
