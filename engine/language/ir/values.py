"""A value at run time. Its `Type` says which of these it is, and the `as_` functions hold it to that."""

from fractions import Fraction
from typing import TYPE_CHECKING, TypeAlias, Union

if TYPE_CHECKING:
    from engine.language.boards.board import Board

Number: TypeAlias = int | Fraction
Data: TypeAlias = Union[Number, str, tuple["Data", ...], "Board", None]
"""Yes and no are `bool`, and so `int`. None is a table's unknown cell, or a variable that is not set."""
Row: TypeAlias = tuple[Data, ...]
"""A list, a record or a table."""


def as_int(value: Data) -> int:
    assert isinstance(value, int), value
    return value


def as_number(value: Data) -> Number:
    assert isinstance(value, (int, Fraction)), value
    return value


def as_text(value: Data) -> str:
    assert isinstance(value, str), value
    return value


def as_row(value: Data) -> Row:
    assert isinstance(value, tuple), value
    return value


def copies_in(items: Row) -> dict[Data, int]:
    """How many there are of each. A `Counter` takes longer to start than this takes on a die or a deck."""
    copies = dict.fromkeys(items, 0)
    for item in items:
        copies[item] += 1
    return copies
