"""Boards that are nearly a given one. Whoever asks makes sure that they are valid."""

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count, islice
from random import Random

from engine.language.boards import convex, plane
from engine.language.boards.bases import base_of
from engine.language.boards.board import Board, PieceFields
from engine.language.ir import types as t
from engine.language.ir.inputs import Input, field_types
from engine.language.ir.values import Data, Number, as_number, as_row
from engine.language.literals.scalars import simplest
from engine.verify.situations.values import HAIR, Values, item_of

_PLACEMENT = ("id", "x", "y", "corners")
_BASES = (25, 30, 40, 50, 80, 120)
_TABLE_INCHES, _CROWD = 72, 40


def _inches(length: float) -> int | Fraction:
    """Finer than lengths are rounded, so that a gap comes out as it was meant."""
    return simplest(Fraction(round(length * 10_000), 10_000))


def _with(board: Board, **kinds: Mapping[str, Mapping[str, Data]]) -> Board:
    return Board({**board.pieces, **kinds}, board.types)


def bare_board(wanted: Input, values: Values) -> Board:
    """For a procedure that no example shows a board for: three models in a row, and a wall beside them."""

    def piece(kind: str, **fields: Data) -> dict[str, Data]:
        return {name: values.usual(each) for name, each in wanted.fields[kind].fields.items()} | fields

    sides = {"a": "red", "b": "blue", "c": "blue"}
    pieces = {
        "model": {
            id_: piece("model", id=id_, x=3 * at, base=25, unit=id_, side=side)
            for at, (id_, side) in enumerate(sides.items())
        },
        "unit": {id_: piece("unit", id=id_, side=side, models=(id_,)) for id_, side in sides.items()},
        "terrain": {"wall": piece("terrain", id="wall", corners=((1, 2), (2, 2), (2, 4), (1, 4)))},
    }
    return Board(pieces, field_types(wanted))


def lengths_in(wanted: Input, value: Data) -> Iterator[int | Fraction]:
    """Every length in inches that a value holds, such as a weapon's range, apart from where things stand."""
    if isinstance(value, Board):
        for kind, pieces in value.pieces.items():
            for name, field in wanted.fields[kind].fields.items():
                for piece in pieces.values() if name not in _PLACEMENT else ():
                    yield from lengths_in(field, piece[name])
    elif isinstance(wanted.type, t.Record):
        for field, each in zip(wanted.fields.values(), as_row(value), strict=True):
            yield from lengths_in(field, each)
    elif isinstance(wanted.type, t.ListOf):
        for each in as_row(value):
            yield from lengths_in(item_of(wanted), each)
    elif wanted.unit == "inches" or (wanted.type == t.NUMBER and not wanted.unit):
        yield as_number(value)


def _without(board: Board, models: Sequence[str]) -> Board:
    units = {
        id_: {**unit, "models": left}
        for id_, unit in board.pieces["unit"].items()
        if (left := tuple(each for each in unit["models"] if each not in models))
    }
    return _with(board, unit=units, model={k: v for k, v in board.pieces["model"].items() if k not in models})


def emptier(board: Board) -> Iterator[Board]:
    """Each lacks one unit, one piece of terrain or one model."""
    units, terrain = board.pieces["unit"].values(), board.pieces["terrain"]
    yield from (_without(board, unit["models"]) for unit in units)
    for dropped in terrain:
        yield _with(board, terrain={id_: each for id_, each in terrain.items() if id_ != dropped})
    yield from (_without(board, [id_]) for unit in units if unit["models"][1:] for id_ in unit["models"])


def plainer(board: Board, wanted: Input) -> Iterator[Board]:
    """Each has one more field at its default."""
    for kind, pieces in board.pieces.items():
        for id_, piece in pieces.items():
            for name, field in wanted.fields[kind].fields.items():
                if field.default is not None and piece[name] != field.default:
                    yield board.changed(kind, id_, **{name: field.default})


class BoardMutator:
    """`named` has the ids that other inputs name, and `lengths` the situation's own, in inches."""

    def __init__(
        self, board: Board, wanted: Input, values: Values, named: Sequence[str], lengths: Sequence[Number]
    ) -> None:
        self._board, self._wanted, self._values, self._lengths = board, wanted, values, lengths
        self._models = board.pieces["model"]
        self._named = [id_ for id_, each in self._models.items() if id_ in named or each["unit"] in named]
        largest = max((len(each["models"]) for each in board.pieces["unit"].values()), default=0)
        counts = values.hints.suspects if values.hints.counts else ()
        self._sizes = [n for n in counts if isinstance(n, int) and largest < n < _CROWD]

    def one(self, chance: Random) -> Board:
        ways = {self._placed: 8, self._refitted: 7, self._joined: 2, self._thinned: 2, self._obstructed: 1}
        if self._sizes:
            ways[self._reinforced] = 6
        if len(self._models) < 2:
            return self._joined(chance) if self._models else self._board
        return chance.choices(list(ways), list(ways.values()))[0](chance)

    def _model(self, chance: Random) -> PieceFields:
        return self._models[
            chance.choice(self._named if self._named and chance.random() < 0.6 else [*self._models])
        ]

    def _length(self, anchor: PieceFields, chance: Random) -> float:
        """Just under, at or just over a length that may decide something."""
        numbers = [each for each in self._values.hints.numbers(chance) if 0 <= each <= _TABLE_INCHES]
        other = self._models[chance.choice([*self._models])]
        kinds: list[Sequence[Number | float]] = [numbers, numbers, list(self._lengths), [_gap(anchor, other)]]
        length = chance.choice(chance.choice([each for each in kinds if each]))
        return max(0.0, float(min(length, _TABLE_INCHES) + chance.choice((-HAIR, 0, HAIR))))

    def _placed(self, chance: Random) -> Board:
        """Moves a unit, or one model, so that it is some length from another."""
        anchor = self._model(chance)
        mover = self._models[chance.choice([id_ for id_ in self._models if id_ != anchor["id"]])]
        movers, anchors = [mover], [anchor]
        if mover["unit"] != anchor["unit"] and chance.random() < 0.8:
            movers, anchors = self._unit_mates(mover), self._unit_mates(anchor)
        mover, anchor = min(((a, b) for a in movers for b in anchors), key=lambda pair: _gap(*pair))
        x, y = float(mover["x"] - anchor["x"]), float(mover["y"] - anchor["y"])
        angle = math.atan2(y, x) if chance.random() < 0.8 else chance.randrange(8) * math.pi / 4
        way = math.cos(angle), math.sin(angle)
        shifts = convex.difference(base_of(mover), base_of(anchor))
        touching = plane.dot(plane.minus(shifts.rim(way), shifts.centre), way)
        apart = self._length(anchor, chance) + touching
        right, up = _inches(apart * math.cos(angle) - x), _inches(apart * math.sin(angle) - y)
        board = self._board
        for each in movers:
            board = board.changed(
                "model", each["id"], x=simplest(each["x"] + right), y=simplest(each["y"] + up)
            )
        return board

    def _unit_mates(self, model: PieceFields) -> list[PieceFields]:
        return [self._models[id_] for id_ in self._board.pieces["unit"][model["unit"]]["models"]]

    def _refitted(self, chance: Random) -> Board:
        board = self._board
        kinds = [
            (kind, name)
            for kind, of in self._wanted.fields.items()
            for name in of.fields
            if name not in _PLACEMENT and board.pieces[kind]
        ]
        name = self._values.hints.pick([name for _, name in kinds], chance)
        kind = chance.choice([kind for kind, field in kinds if field == name])
        piece = self._model(chance) if kind == "model" else chance.choice([*board.pieces[kind].values()])
        if (kind, name) == ("unit", "side"):
            side = chance.choice([each["side"] for each in board.pieces["unit"].values()])
            for id_ in piece["models"]:
                board = board.changed("model", id_, side=side)
            return board.changed(kind, piece["id"], side=side)
        value = self._values.altered(self._wanted.fields[kind].fields[name], piece[name], chance)
        value = chance.choice(_BASES) if (kind, name) == ("model", "base") else value
        return board.changed(kind, piece["id"], **{name: value})

    def _joined(self, chance: Random) -> Board:
        """Adds a model's twin beside it, in its unit or in a new one."""
        twin, units = self._model(chance), self._board.pieces["unit"]
        id_ = f"{twin['id']}-twin"
        if id_ in self._models or id_ in units:
            return self._board
        unit = units[twin["unit"]]
        unit_id, mates = (unit["id"], unit["models"]) if chance.random() < 0.6 else (id_, ())
        axis, apart = chance.choice("xy"), chance.choice((-1, 1)) * math.ceil(2 * _radius(twin))
        added: dict[str, Data] = {**twin, "id": id_, "unit": unit_id, axis: as_number(twin[axis]) + apart}
        joined: dict[str, Data] = {**unit, "id": unit_id, "models": (*mates, id_)}
        return _with(self._board, model={**self._models, id_: added}, unit={**units, unit_id: joined})

    def _reinforced(self, chance: Random) -> Board:
        """Brings a unit up to, or just past, a size that may decide something, in a file to one side."""
        unit, models = chance.choice([*self._board.pieces["unit"].values()]), self._models
        twin = models[unit["models"][-1]]
        way, apart = chance.choice((-1, 1)), math.ceil(2 * _radius(twin))
        edge = way * max(way * each["y"] + math.ceil(_radius(each)) for each in models.values())
        wanted = chance.choice(self._sizes) + chance.randrange(2) - len(unit["models"])
        free = (id_ for at in count(1) if (id_ := f"{unit['id']}-{at}") not in models)
        added = tuple(islice(free, wanted))
        new = {
            id_: {**twin, "id": id_, "y": simplest(edge + way * at * apart)}
            for at, id_ in enumerate(added, 1)
        }
        units = {**self._board.pieces["unit"], unit["id"]: {**unit, "models": (*unit["models"], *added)}}
        return _with(self._board, model={**models, **new}, unit=units)

    def _thinned(self, chance: Random) -> Board:
        return chance.choice(list(emptier(self._board)))

    def _obstructed(self, chance: Random) -> Board:
        """Puts a piece of terrain somewhere between two models."""
        if not self._board.pieces["terrain"]:
            return self._placed(chance)
        piece = chance.choice([*self._board.pieces["terrain"].values()])
        a, b, corners, share = self._model(chance), self._model(chance), piece["corners"], chance.random()
        right, up = (
            round(start + (end - start) * share - sum(each[at] for each in corners) / len(corners))
            for at, (start, end) in enumerate(((a["x"], b["x"]), (a["y"], b["y"])))
        )
        return self._board.changed(
            "terrain", piece["id"], corners=tuple((x + right, y + up) for x, y in corners)
        )


def _gap(a: PieceFields, b: PieceFields) -> float:
    first, second = base_of(a), base_of(b)
    return plane.distance(*convex.nearest(first, second)) - first.radius - second.radius


def _radius(model: PieceFields) -> float:
    """That of a circle which holds its base."""
    base = base_of(model)
    return base.extent + base.radius
