"""Boards, timelines and working, for pages and the terminal.

They are drawn by the calculators' own JavaScript, `browser/js/views`, so a run reads alike everywhere.
"""

import json
import re
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from engine import messages
from engine.language.ir.descriptions import Description, InputDescription
from engine.language.wording.expressions import wording_table
from engine.runtime.replay import trace
from engine.views.js_engine import call, to_json

_MARK = secrets.token_hex(8)
"""No editor's text holds it."""
_SLOT = re.compile(f"{_MARK}(title|heading|url) (.*?){_MARK}")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;"})


@dataclass(frozen=True)
class RuleLink:
    """`heading` is the rule's number and its title."""

    title: str
    heading: str
    url: str


@dataclass(frozen=True)
class Claims:
    """What an example asserts of its run. `Claims` in `js/explaining/examples.js` says what each part is."""

    names: Sequence[str] = ()
    events: Sequence[int] = ()
    absent: Sequence[str] = ()
    applies: Sequence[str] = ()
    refused: Sequence[tuple[int, int]] = ()
    applied: Sequence[str] = ()
    by_chance: bool = False
    unseen: bool = False


@dataclass(frozen=True)
class ExampleHtml:
    """A part that the example lacks is empty."""

    board: str
    reasons: str
    timeline: str
    steps: str
    rules: Sequence[str]
    """Those that decided what the example claims."""
    unread: Sequence[str]
    """The inputs that can have no effect in this example."""


def example_html(
    description: Description,
    given: Mapping[str, object],
    replay: trace.Replay | None,
    link: Callable[[str], RuleLink],
    module: str = "",
    claims: Claims | None = None,
) -> ExampleHtml:
    """With no replay, as when an example holds for every roll, the board is drawn as it was given.

    With the procedure's emitted `module`, the run is played again there and explained.
    """
    run = replay and {
        "board": replay.board,
        "dice": replay.dice,
        "choices": replay.choices,
        "trace": () if module else replay.trace,
    }
    needed = {
        "board": description["board"],
        "sight": description["sight"],
        "inputs": list(map(_for_pictures, description["inputs"])),
        "outputs": description["outputs"],
        "wording": _wording(replay.trace if replay else ()),
    }
    example = {"description": needed, "given": given, "run": run, "claims": claims or Claims()}
    drawn, link = _drawn(to_json(example), module, messages.current()), cache(link)

    def filled(html: str) -> str:
        return _SLOT.sub(lambda slot: str(getattr(link(slot[2]), slot[1])).translate(_ENTITIES), html)

    reasons, timeline, steps = map(filled, (drawn.reasons, drawn.timeline, drawn.steps))
    return ExampleHtml(drawn.board, reasons, timeline, steps, drawn.rules, drawn.unread)


@lru_cache(maxsize=256)
def _drawn(example: str, module: str, _catalogue: messages.Catalogue) -> ExampleHtml:
    """With a slot for each rule's name and address, so that it still holds once a rule is retitled."""

    def slots(id_: str) -> RuleLink:
        return RuleLink(*(f"{_MARK}{part} {id_}{_MARK}" for part in ("title", "heading", "url")))

    return ExampleHtml(**call("exampleHtml", json.loads(example), slots, module))


def board_html(board: Mapping[str, object], declared: InputDescription | None = None) -> str:
    """A board on which nothing has been run, with the description of a board input. Empty if it is bare."""
    return str(call("boardHtml", {"board": board, "inputs": [_for_pictures(declared)] if declared else []}))


def _for_pictures(field: InputDescription) -> dict[str, object]:
    """An input's name, whether it holds areas, and the fields by which a board's pieces look different."""
    drawn = [each for each in field["fields"] if each["type"] in ("record", "choice") or "sparse" in each]
    wanted = ("name", "label", "type", "of", "labels", "record", "area", "sparse")
    kept = {key: value for key, value in field.items() if key in wanted}
    return kept | {
        "items": field["items"] and _for_pictures(field["items"]),
        "fields": list(map(_for_pictures, drawn)),
    }


def trace_lines(steps: Sequence[trace.TraceStep]) -> list[tuple[bool, str]]:
    """Each line for a terminal, after whether it is a step itself rather than the working under one."""
    lines = call("traceText", {"trace": steps, "wording": _wording(steps)})
    return [(is_step, line) for is_step, line in lines]


def _wording(steps: Sequence[trace.TraceStep]) -> dict[str, object]:
    """The words for each expression that the steps quote."""
    texts: set[str | None] = {step.title for step in steps if step.kind in ("test", "loop", "trigger")}
    for step in steps:
        texts.update(step.values, (offer.unmet for offer in step.offers))
        texts.update(change.when for reading in step.readings for change in reading.changes)
    return wording_table(filter(None, texts))
