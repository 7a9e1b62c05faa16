"""Boards, timelines and working, for pages and the terminal.

They are drawn by the calculators' own JavaScript, `browser/js/views`, so a run reads alike everywhere.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.language.wording.expressions import wording_table
from engine.runtime.replay import trace
from engine.views.js_engine import call


@dataclass(frozen=True)
class RuleLink:
    """`heading` is the rule's number and its title."""

    title: str
    heading: str
    url: str


@dataclass(frozen=True)
class Claims:
    """What an example asserts of its run. `Claims` in `js/explaining/index.js` says what each part is."""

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


def example_html(
    description: Mapping[str, Any],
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
        "sight": description.get("sight"),
        "inputs": [{key: each[key] for key in ("name", "label", "type")} for each in description["inputs"]],
        "outputs": description["outputs"],
        "wording": _wording(replay.trace if replay else ()),
    }
    example = {"description": needed, "given": given, "run": run, "claims": claims or Claims()}
    return ExampleHtml(**call("exampleHtml", example, link, module))


def board_html(board: Mapping[str, object]) -> str:
    """A board on which nothing has been run. Empty if nothing is on it."""
    return str(call("boardHtml", board))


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
