"""What work on weights and states costs, so that it can be refused before it is done."""

from collections.abc import Sequence
from fractions import Fraction
from typing import cast

from engine.language.boards.board import Board
from engine.language.ir.values import Data, Row

STEP_UNITS = 5
NEGLIGIBLE = 10**12
"""A loop may be left once less than one run in so many is still in it."""


def products(count: int, bits: int, other_bits: int = 0) -> int:
    """The units that it takes to multiply so many pairs of weights, and to add up and hold the results."""
    return count * (750_000 + (bits + other_bits) * 700 + bits * other_bits) >> 20


def size_of(value: Data) -> int:
    """Roughly the sixteenths of a unit that it takes to find a value among others."""
    if type(value) is tuple:
        return 1 + sum(map(size_of, value))
    if type(value) is Board:
        return 4 * len(value.pieces["model"])
    return 24 if type(value) is Fraction else 1


def lookups(rows: int, columns: Sequence[Sequence[Data]]) -> int:
    """The units that it takes to find each row among the others."""
    sixteenths = 4
    for column in columns:
        kind = type(column[0])
        sixteenths += (
            1
            if kind is int
            else size_of(max(cast("Sequence[Row]", column), key=len) if kind is tuple else column[-1])
        )
    return rows * sixteenths >> 4
