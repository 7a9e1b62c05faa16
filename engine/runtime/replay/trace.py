"""The record of one run. The browser's replay gives the same, key for key, as `as_json` does.

Values in a trace are already plain JSON (see `json_values.plain`).
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Literal, TypeAlias

from engine.language.ir.json_values import Json
from engine.language.ir.values import Data

Point: TypeAlias = tuple[float, float]

TraceKind: TypeAlias = Literal[
    "set", "move", "outputs", "roll", "test", "loop", "round", "call",
    "window", "trigger", "choose", "event", "open", "stop", "verdict",
]  # fmt: skip
Outcome: TypeAlias = Literal["applied", "no-effect", "not-met", "cancelled", "beaten"]


@dataclass(frozen=True, slots=True)
class Considered:
    """What came of one rule's change. `by` names the rules that cancelled it or beat it."""

    rule: str
    verb: str
    outcome: Outcome
    operand: Json = None
    when: str | None = None
    by: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Reading:
    """One reading of a rule's value, with every exception that was considered."""

    value: str
    rule: str
    args: tuple[Json, ...]
    base: Json
    result: Json
    changes: tuple[Considered, ...]


MeasurementKind = Literal["gap", "sight", "move", "circle", "cone", "line", "arc", "aura"]


@dataclass(frozen=True, slots=True)
class Measurement:
    """A line to draw on the board, in inches. `result` is a length, or for sight a yes or no.

    A gap joins the nearest edges; sight is a clear line if there is one; a move joins two centres.
    An area has its axis, which for an arc is 100" long, and its diameter, angle or width as `result`.
    An aura has its model as `between`, 100" along the way that its base is turned, and its range.
    `shown` marks those that an event or the verdict spoke of, and every move.
    """

    kind: MeasurementKind
    between: tuple[str, ...]
    start: Point
    end: Point
    result: Json
    shown: bool = False


@dataclass(frozen=True, slots=True)
class Die:
    """`face` is what counted; `first` is what it showed before it was rolled again, if it was.

    `parts` are the faces that add up to it, if it exploded or stands for dice such as `2D3+1`.
    """

    face: Json
    first: Json = None
    kept: bool = True
    parts: tuple[Json, ...] | None = None


@dataclass(frozen=True, slots=True)
class Offer:
    """A choice at a decision. If it is not legal, `unmet` is the condition and `by` the rules."""

    name: str
    label: str
    legal: bool
    unmet: str | None = None
    by: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class TraceStep:
    """One step that ran. `depth` grows inside a round, a call, a window, a trigger or a choice.

    | kind | title | and |
    | --- | --- | --- |
    | set, move, outputs | | `values` |
    | roll | the die, dice or deck | `dice`, `values`; `name`: "dice" or "draw", for the last two |
    | test | the condition | `held` |
    | loop | its count, condition or list | |
    | round | its number | `values`, for a `for` |
    | call | the procedure's title | `values`: its inputs |
    | window | its label | `name` |
    | trigger | its condition, if any | `held`; `by`, if cancelled |
    | choose | its label | `offers`; `name`: the choice made, or None while waiting |
    | event | what it says | `name`; `values["about"]`: a list of text |
    | open, stop | what it stops | |
    | verdict | what it says | |
    """

    kind: TraceKind
    depth: int
    rule: str | None
    title: str = ""
    name: str | None = None
    held: bool | None = None
    by: tuple[str, ...] = ()
    values: Mapping[str, Json] = field(default_factory=dict)
    dice: tuple[Die, ...] = ()
    offers: tuple[Offer, ...] = ()
    readings: tuple[Reading, ...] = ()
    measurements: tuple[Measurement, ...] = ()

    @property
    def logged(self) -> tuple[str, ...]:
        """An event's name, then what it is about."""
        return self.name or "", *self.values["about"]


def is_event(written: Sequence[str], logged: Sequence[str]) -> bool:
    """An example names an event by its first words, in any case."""
    start, words = (" ".join(each).lower().split() for each in (written, logged))
    return words[: len(start)] == start


@dataclass(frozen=True)
class Replay:
    """One run. If `open` names a rule, the rules gave no answer and there are no outputs."""

    outputs: Mapping[str, Json]
    trace: tuple[TraceStep, ...]
    dice: tuple[Json, ...]
    choices: tuple[str, ...]
    applied: frozenset[str]
    open: str | None = None
    verdict: str | None = None
    board: Json = None
    """The board at the end, as it would be written under `given`."""
    plain_outputs: Mapping[str, Json] = field(default_factory=dict, repr=False)
    state: Mapping[str, Data] = field(default_factory=dict, repr=False)
    assumed: tuple[str, ...] = field(default=(), repr=False)
    """The decisions at which the first of several legal choices was taken, for want of a script."""

    def as_json(self) -> dict[str, Json]:
        return {
            "outputs": dict(self.plain_outputs),
            "open": self.open,
            "verdict": self.verdict,
            "dice": list(self.dice),
            "choices": list(self.choices),
            "applied": sorted(self.applied),
            "board": self.board,
            "trace": [asdict(step) for step in self.trace],
        }
