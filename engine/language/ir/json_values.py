"""Values as they leave the engine: as JSON for programs, and as words for readers."""

from fractions import Fraction
from typing import Any, TypeAlias

from engine.language.boards.board import Board
from engine.language.ir.types import NUMBER, ListOf, Record, Table, Type
from engine.language.ir.values import Data, as_row

Json: TypeAlias = Any
"""A value as plain JSON. Its shape follows a type that the game declares, which mypy cannot know."""

_SAFE_INTEGER = 2**53 - 1
_DECIMALS = 6
_DERIVED = {"model": ("unit", "side"), "unit": ("models",), "terrain": ()}


def plain(value: Data, type_: Type, exact: bool = False) -> Json:
    """JSON for a value. A fraction, or a whole number too large for JavaScript, becomes text.

    With `exact`, numbers stay as they are and lists stay tuples.
    """
    if isinstance(value, str):
        return str(value)
    if isinstance(value, int):
        return value if exact or abs(value) <= _SAFE_INTEGER else str(value)
    if isinstance(value, Board):
        return _board(value, exact)
    sequence = tuple if exact else list
    match type_:
        case ListOf(item):
            return sequence(plain(each, item, exact) for each in as_row(value))
        case Record(name, fields):
            parts = {
                key: plain(each, of, exact) for (key, of), each in zip(fields, as_row(value), strict=True)
            }
            return parts if name else sequence(parts.values())
        case Table(_, cell):
            return {
                format_value(key): None if each is None else plain(each, cell, exact)
                for key, each in map(as_row, as_row(value))
            }
        case _:
            return str(value) if isinstance(value, Fraction) and not exact else value


def _board(board: Board, exact: bool) -> dict[str, Json]:
    def written(kind: str, piece: str) -> dict[str, Json]:
        fields = board.pieces[kind][piece]
        types = board.types[kind]
        keys = (key for key in fields if key not in _DERIVED[kind] and (key in types or fields[key]))
        return {key: plain(fields[key], types.get(key, NUMBER), exact) for key in keys}

    units = [
        {**written("unit", unit), "models": [written("model", model) for model in fields["models"]]}
        for unit, fields in board.pieces["unit"].items()
    ]
    return {"units": units, "terrain": [written("terrain", piece) for piece in board.pieces["terrain"]]}


def format_value(value: Data) -> str:
    """A value in a reader's words: `yes`, `2.4`, `1/3`, `6, 5, 2`."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple):
        parts = (
            f"({format_value(each)})" if isinstance(each, tuple) else format_value(each) for each in value
        )
        return ", ".join(parts) if value else "none"
    if isinstance(value, Fraction) and 10**_DECIMALS % value.denominator == 0:
        whole, part = divmod(int(abs(value) * 10**_DECIMALS), 10**_DECIMALS)
        return f"{'-' if value < 0 else ''}{whole}.{part:0{_DECIMALS}}".rstrip("0").rstrip(".")
    if isinstance(value, Board):
        return "the board"
    return "unknown" if value is None else str(value)


def spelling(face: Data) -> str:
    """A face or a card as a script writes it: `6`, `hit+surge`, `none`."""
    return "+".join(map(spelling, face)) or "none" if isinstance(face, tuple) else format_value(face)
