"""The types of the expression language, and how two of them combine.

At run time a number is an `int` or a `Fraction`, a list or record is a tuple, a table is a tuple
of (key, cell) pairs whose unknown cells are `None`, and a piece is its id on the board.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.language.ir.dice import as_dice, is_dice


@dataclass(frozen=True, slots=True)
class Basic:
    """`nothing` is the item of an empty list, and fits every other type."""

    name: Literal["bool", "int", "number", "text", "dice", "board", "nothing"]


@dataclass(frozen=True, slots=True)
class Choice:
    """Text that is one of a few options. Quoted text is a choice of one, and is not `declared`."""

    options: tuple[str, ...]
    declared: bool = True


@dataclass(frozen=True, slots=True)
class Piece:
    """Something on the board. Its fields are looked up there each time that they are read."""

    kind: Literal["model", "unit", "terrain"]


@dataclass(frozen=True, slots=True)
class ListOf:
    item: "Type"
    unordered: bool = False


@dataclass(frozen=True, slots=True)
class Record:
    """Named fields. A record with no name is a row, as `zip` makes, and is shown as a list."""

    name: str
    fields: tuple[tuple[str, "Type"], ...]


@dataclass(frozen=True, slots=True)
class Table:
    """A rule's data. `rule` is the one at which a run ends as open if it reads an unknown cell."""

    key: "Type"
    cell: "Type"
    rule: str
    has_unknown: bool = False


Type: TypeAlias = Basic | Choice | Piece | ListOf | Record | Table

BOOL, INT, NUMBER, TEXT = Basic("bool"), Basic("int"), Basic("number"), Basic("text")
DICE, BOARD, NOTHING = Basic("dice"), Basic("board"), Basic("nothing")
MODEL, UNIT, TERRAIN = Piece("model"), Piece("unit"), Piece("terrain")
POINT = Record("point", (("x", NUMBER), ("y", NUMBER)))
AREAS = {
    name: Record(name, tuple((key, NUMBER) for key in ("x", "y", *keys.split())))
    for name, keys in (
        ("circle", "diameter"),
        ("cone", "facing length angle"),
        ("line", "facing length width"),
        ("arc", "facing angle"),
    )
}
AURA = Record("aura", (("model", MODEL), ("range", NUMBER)))
"""An area that follows the outline of a base. It is no template, so no input has this type."""

_WIDTH: dict[Type, int] = {BOOL: 0, INT: 1, NUMBER: 2}


def row(*types: Type) -> Record:
    return Record("", tuple((str(at), each) for at, each in enumerate(types)))


def is_numeric(type_: Type) -> bool:
    return isinstance(type_, Basic) and type_ in _WIDTH


def is_textual(type_: Type) -> bool:
    return type_ == TEXT or isinstance(type_, Choice | Piece)


def can_be_dice(type_: Type) -> bool:
    """Words such as `D6+1` can, in quotes or in a table's cells, and so can a whole number."""
    return all(map(is_dice, type_.options)) if isinstance(type_, Choice) else type_ in (DICE, INT)


def has_dice(type_: Type) -> bool:
    """Whether it can be dice, and is more than whole numbers."""
    if isinstance(type_, Choice):
        return can_be_dice(type_) and any(as_dice(each).number for each in type_.options)
    return type_ == DICE


def join(a: Type, b: Type) -> Type | None:
    """The narrowest type that holds both, or None if there is none."""
    if a == b or b == NOTHING:
        return a
    if a == NOTHING:
        return b
    if is_numeric(a) and is_numeric(b):
        return max(a, b, key=_WIDTH.__getitem__)
    if DICE in (a, b):
        return DICE if can_be_dice(a) and can_be_dice(b) else None
    match a, b:
        case Choice(), Choice():
            return Choice(tuple(dict.fromkeys(a.options + b.options)), a.declared or b.declared)
        case Piece(), Piece():
            return None
        case (Piece() as piece, Choice()) | (Choice(), Piece() as piece):
            return piece
        case ListOf(), ListOf():
            item = join(a.item, b.item)
            return item and ListOf(item, a.unordered and b.unordered)
        case Table(), Table() if a.rule == b.rule:
            key, cell = join(a.key, b.key), join(a.cell, b.cell)
            return key and cell and Table(key, cell, a.rule, a.has_unknown or b.has_unknown)
        case Record(), Record() if a.name == b.name and list(dict(a.fields)) == list(dict(b.fields)):
            pairs = zip(a.fields, b.fields, strict=True)
            fields = [(name, both) for (name, x), (_, y) in pairs if (both := join(x, y))]
            return Record(a.name, tuple(fields)) if len(fields) == len(a.fields) else None
    return TEXT if is_textual(a) and is_textual(b) else None


def describe(type_: Type) -> str:
    """The type in an editor's words."""
    match type_:
        case Basic(name):
            words = {"bool": "yes or no", "int": "a whole number", "number": "a number", "board": "a board"}
            return words.get(name, name)
        case Choice():
            return "text"
        case Piece(kind):
            return "a piece of terrain" if kind == "terrain" else f"a {kind}"
        case ListOf(item):
            return "an empty list" if item == NOTHING else f"a list (each item {describe(item)})"
        case Record(name) if type_ in (POINT, AURA, *AREAS.values()):
            return f"an {name}" if name in ("arc", "aura") else f"a {name}"
        case Record(name, fields):
            return f"a `{name}` record" if name else f"a row of {len(fields)}"
        case Table():
            return "a table"


def size(type_: Type) -> int:
    match type_:
        case ListOf(item):
            return 1 + size(item)
        case Record(_, fields):
            return 1 + sum(size(each) for _, each in fields)
        case Basic() | Choice() | Piece() | Table():
            return 1


def mentions_pieces(type_: Type) -> bool:
    match type_:
        case ListOf(item):
            return mentions_pieces(item)
        case Record(_, fields):
            return any(mentions_pieces(each) for _, each in fields)
        case Basic() | Choice() | Piece() | Table():
            return isinstance(type_, Piece)
