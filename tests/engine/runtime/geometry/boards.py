"""Boards for tests, written briefly or drawn at random."""

import math
from fractions import Fraction

from engine.language.boards.board import Board
from engine.language.boards.layout_checks import layout_problems

INCH_BASE = Fraction("25.4")
HULL = "hull (60, 0) (30, 35) (-45, 30) (-45, -30) (30, -35)"
SHAPES = [
    32,
    60,
    "120x92",
    "75x42",
    "20x110",
    "100x50 rectangle",
    "130x8 rectangle",
    HULL,
    "hull (70, 5) (-20, -25) (-9, 20)",
]


def exact(number):
    number = Fraction(str(number))
    return number.numerator if number.denominator == 1 else number


def point(x, y):
    return exact(x), exact(y)


def box(left, bottom, right, top):
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def board(models=(), terrain=(), units=(), off=(), clear=()):
    """`models` maps ids to (x, y) or (x, y, base, facing). Terrain blocks sight unless `clear`."""

    def model(id_, x, y, base=INCH_BASE, facing=0):
        place = {"x": exact(x), "y": exact(y), "facing": exact(facing), "on_board": id_ not in off}
        return {"id": id_, "base": base if isinstance(base, str) else exact(base), **place}

    def piece(id_, corners):
        return {
            "id": id_,
            "corners": tuple(point(*each) for each in corners),
            "blocks_sight": id_ not in clear,
        }

    return Board(
        {
            "model": {id_: model(id_, *place) for id_, place in dict(models).items()},
            "unit": {id_: {"id": id_, "models": tuple(members)} for id_, members in dict(units).items()},
            "terrain": {id_: piece(id_, corners) for id_, corners in dict(terrain).items()},
        }
    )


def star(chance, x, y, size):
    """A polygon around a point: often concave, never crossing itself."""
    count = chance.randint(4, 8)
    turns = [2 * math.pi * (at + chance.uniform(0, 0.8)) / count for at in range(count)]
    arms = [(turn, size * chance.uniform(0.2, 1)) for turn in turns]
    return [(round(x + arm * math.cos(turn), 3), round(y + arm * math.sin(turn), 3)) for turn, arm in arms]


def scattered(chance, models=5, pieces=3, side=10, size=2.5, shaped=False):
    """A valid board. Models `m0`, `m1`... may stand in terrain `t0`, `t1`..."""

    def spot():
        return round(chance.uniform(0, side), 3), round(chance.uniform(0, side), 3)

    placed = {}
    while len(placed) < models:
        place = *spot(), chance.choice(SHAPES if shaped else [25, 30, 32, 40, 50, 120])
        more = placed | {
            f"m{len(placed)}": (*place, round(chance.uniform(-360, 360), 1)) if shaped else place
        }
        if not list(layout_problems(board(more))):
            placed = more
    return board(placed, {f"t{at}": star(chance, *spot(), size) for at in range(pieces)})


def transformed(original, move):
    """The board with `move(x, y)` done to every position and corner."""
    models, terrain = original.pieces["model"], original.pieces["terrain"]
    return board(
        {id_: (*move(each["x"], each["y"]), each["base"]) for id_, each in models.items()},
        {id_: [move(*corner) for corner in each["corners"]] for id_, each in terrain.items()},
    )
