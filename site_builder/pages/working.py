"""A proof as a reader follows it: the situation, its pictures and the steps that mattered."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine import Description, Game, Proof, entries, trace
from engine.language.wording import display_value, humanize, output_words, piece_namer, print_expression
from engine.messages import _
from engine.views import Claims, ExampleHtml, RuleLink, example_html
from site_builder.calculators import Calculators

_RANGE = re.compile(r"(?P<low>[^\s,]+?) *\.\. *(?P<high>[^\s,]+)")
_COORDINATE = re.compile(r"(?<![\w.'\"-])(\w+)(?=\.[xy]\b)")


@dataclass(frozen=True)
class Working:
    situation: Sequence[tuple[str, str]]
    """The label and value of each input that the example sets."""
    html: ExampleHtml
    happenings: Sequence[str]
    """The events that the example asserts, in the run's words."""
    choices: Mapping[str, str]
    """The words for each choice that the example shows to be refused."""
    try_fragment: str | None
    labels: Mapping[str, str]
    """The words for each output."""
    said: Mapping[str, str]
    """The value that the example expects of each output that has `words`, in those words."""
    named: Callable[[str], str]
    """Turns the ids of the board's pieces into words."""
    phrase: Callable[[str], str]
    """Words an expression that the example asserts something of."""


def working(
    game: Game,
    proof: Proof,
    description: Description,
    module: str,
    calculators: Calculators,
    link: Callable[[str], RuleLink],
) -> Working:
    steps = proof.replay.trace if proof.replay else ()
    named = piece_namer(proof.given.get(description["board"] or ""))
    html = example_html(
        description, proof.given, proof.replay if module else None, link, module, claims_of(proof)
    )
    return Working(
        situation=[(label, named(value)) for label, value in _situation(proof, description, html.unread)],
        html=html,
        happenings=list(map(named, _happenings(proof))),
        choices={name: named(steps[at].offers[offer].label) for name, at, offer in _refusals(proof)},
        try_fragment=calculators.try_fragment(game, proof),
        labels={output["name"]: output["label"] for output in description["outputs"]},
        said={name: named(words) for name, words in _said(proof, description)},
        named=named,
        phrase=lambda expression: named(_phrase(expression, description)),
    )


def _phrase(expression: str, description: Description) -> str:
    """Only an input's type tells that its `x` is a place on the board."""
    models = {field["name"] for field in description["inputs"] if field["type"] == "model"}
    return print_expression(
        _COORDINATE.sub(lambda name: f"model({name[0]!r})" if name[0] in models else name[0], expression)
    )


def _situation(proof: Proof, description: Description, unread: Sequence[str]) -> Iterator[tuple[str, str]]:
    """A length beside a board is shown even at its default, since the picture cannot be read without it."""
    example = proof.example
    for_all = {str(name): written for name, written in example.for_all.items()}
    for field in description["inputs"]:
        name, value = field["name"], proof.given.get(field["name"])
        is_length = description["board"] and field["unit"] and not field["advanced"] and name not in unread
        if (written := for_all.get(name)) is not None:
            cases = _RANGE.sub(lambda ends: _("{low} to {high}", **ends.groupdict()), display_value(written))
            yield field["label"], _("any") if cases == "all" else _("each of {cases}", cases=cases)
        elif field["type"] != "board" and (is_length or name in example.given or value != field["default"]):
            yield field["label"], display_value(value, field)


def _events(proof: Proof) -> Iterator[tuple[str, int | None]]:
    """Each event that the example asserts, and its position in the trace."""
    steps = proof.replay.trace if proof.replay else ()
    events = ((at, step) for at, step in enumerate(steps) if step.kind == "event")
    for written in proof.example.events or ():
        yield written, next((at for at, step in events if trace.is_event([written], step.logged)), None)


def _said(proof: Proof, description: Description) -> Iterator[tuple[str, str]]:
    expected = {
        claim.subject: claim.actual for claim in proof.claims if claim.kind == "expect" and claim.held
    }
    for output in description["outputs"]:
        if output["words"] and (written := expected.get(output["name"])):
            yield (
                output["name"],
                output_words(output, written == "true" if output["type"] == "bool" else written),
            )


def _happenings(proof: Proof) -> Iterator[str]:
    for written, at in _events(proof):
        yield (proof.replay and at is not None and proof.replay.trace[at].title) or humanize(written)


def _refusals(proof: Proof) -> Iterator[tuple[str, int, int]]:
    """Each refused choice, the position of its decision in the trace, and its own among the offers."""
    steps = proof.replay.trace if proof.replay else ()
    decisions = [at for at, step in enumerate(steps) if step.kind == "choose"]
    made = 0
    for choice in (proof.example.choices or ()) if decisions else ():
        if isinstance(choice, entries.Refused):
            names = [offer.name.lower().split() for offer in steps[decisions[made]].offers]
            yield choice.refused, decisions[made], names.index(choice.refused.lower().split())
        else:
            made += 1


def claims_of(proof: Proof) -> Claims:
    def subjects(*kinds: str) -> list[str]:
        return [claim.subject for claim in proof.claims if claim.kind in kinds]

    expressions = " ".join(subjects("expect", "odds", "mean", "always", "never"))
    return Claims(
        names=list(dict.fromkeys(re.findall(r"\w+", expressions))),
        events=[at for _written, at in _events(proof) if at is not None],
        absent=[each.split()[0] for each in subjects("no_events", "not_applies")],
        applies=subjects("applies"),
        applied=sorted(proof.applied),
        by_chance=bool(subjects("odds", "mean", "always", "never")),
        unseen=proof.cases > 1 or bool(subjects("always", "never")),
        refused=[(at, offer) for _name, at, offer in _refusals(proof)],
    )
