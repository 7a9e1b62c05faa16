"""What an input accepts. Calculators, validation and searches over inputs all start from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from engine.content.models.base import Metadata, Text
from engine.language.ir.types import BOARD, Type
from engine.language.ir.values import Data

CARD_ID = "card_id"
"""The field that a record gains if cards have it: the id of the card that it was made from, if any."""


@dataclass(frozen=True, eq=False)
class Input:
    """An input or a field. `default` is None if it must be given.

    `min` and `max` bound a number, or a list's length. `items` describes a list's items; a set has
    none. `fields` are a record's. A board's `fields` are `model`, `unit` and `terrain`, and theirs
    are the fields that an editor may write on each, apart from a unit's `models`. A deck is a list
    that names the `cards` it may hold, and is written as a count for each. A `shaped` number is a
    base, which may be text such as `120x92` instead. A `sparse` field is left out of JSON while it is 0.
    """

    name: str
    type: Type
    label: Text[str]
    help: Text[str | None] = None
    default: Data | None = None
    min: int | Fraction | None = None
    max: int | Fraction | None = None
    labels: Text[Mapping[str, str]] = field(default_factory=dict)
    unit: str | None = None
    suffix: str | None = None
    none: int | Fraction | None = None
    advanced: Metadata[bool] = False
    items: "Input | None" = None
    fields: Mapping[str, "Input"] = field(default_factory=dict)
    cards: tuple[Data, ...] = ()
    shaped: bool = False
    sparse: bool = False
    other_than: str | None = None


def board_input(inputs: Mapping[str, Input]) -> str | None:
    """The name of the one that is a board, if any is."""
    return next((name for name, each in inputs.items() if each.type == BOARD), None)


def field_types(board: Input) -> dict[str, dict[str, Type]]:
    """A board's `types`."""
    return {
        kind: {key: each.type for key, each in of.fields.items() if not each.sparse}
        for kind, of in board.fields.items()
    }


def not_distinct(given: Mapping[str, Data], inputs: Mapping[str, Input]) -> list[Input]:
    """The inputs that name the very piece that they must be other than."""
    return [
        each for name, each in inputs.items() if each.other_than and given[name] == given[each.other_than]
    ]
