"""Circles, cones, lines, arcs and auras: what lies in them, and which way one thing lies from another.

Each but an aura is what lies to the left of some lines, and within some reach of its origin.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple

from engine import limits
from engine.language.boards import convex, plane
from engine.language.boards.board import Board
from engine.language.boards.convex import Convex
from engine.language.boards.plane import Frame, Point
from engine.language.ir.types import AREAS
from engine.language.ir.values import Data, Number, as_number, as_row, as_text
from engine.runtime.geometry import shapes
from engine.runtime.run_state import EvaluationError, Run

SLACK = 0.0005 - plane.NOISE
"""An area is this much larger all round, as a gap this small is rounded to 0."""
FAR = 4.0 * limits.BOARD_INCHES
AreaKind = Literal["circle", "cone", "line", "arc"]


class Area(NamedTuple):
    """If it is `wide`, more than half a turn, then to be left of either side is enough."""

    origin: Point
    reach: float
    sides: list[Frame]
    wide: bool = False

    def parts(self, shape: Convex, slack: float) -> list[Convex]:
        """What the sides leave of the shape."""
        sides = [Frame(side.world(0.0, -slack), side.direction) for side in self.sides]
        groups = [[side] for side in sides] if self.wide else [sides]
        return [part for group in groups if (part := _left_of_all(group, shape))]

    def touches(self, shape: Convex) -> bool:
        lines = (convex.link(convex.disc(self.origin), part) for part in self.parts(shape, SLACK))
        return any(plane.distance(*line) <= self.reach + SLACK for line in lines)

    def holds(self, shape: Convex) -> bool:
        beyond = [
            Frame(side.world(0.0, -SLACK), plane.minus(plane.ORIGIN, side.direction)) for side in self.sides
        ]
        groups = [beyond] if self.wide else [[side] for side in beyond]
        if any(_left_of_all(group, shape) for group in groups):
            return False
        return self.reach == FAR or convex.furthest_from(self.origin, shape) <= self.reach + SLACK


def _left_of_all(sides: Iterable[Frame], shape: Convex) -> Convex | None:
    part: Convex | None = shape
    for side in sides:
        part = part and convex.left_of(side, part)
    return part


def read(run: Run, kind: AreaKind, value: Data) -> Area:
    """It is noted for pictures, as its axis and how wide it is."""
    given = dict(zip(dict(AREAS[kind].fields), as_row(value), strict=True))
    origin = shapes.spot((given.pop("x"), given.pop("y")))
    sizes = {name: plane.double(as_number(each)) for name, each in given.items()}
    facing, half = sizes.pop("facing", 0.0), sizes.get("angle", 360.0) / 2
    _hold_in_range(list(sizes.values()), half)
    reach = sizes["diameter"] / 2 if kind == "circle" else sizes.get("length", FAR)
    axis = Frame(origin, plane.heading(facing))
    end = axis.world(100.0 if kind == "arc" else reach, 0.0)
    shapes.note(run, kind, (), (origin, end), [*given.values()][-1])

    def side(degrees: float, along: float = 0.0, across: float = 0.0) -> Frame:
        return Frame(axis.world(along, across), plane.heading(facing + degrees))

    if kind == "line":
        half = sizes["width"] / 2
        return Area(origin, FAR, [side(0, 0, -half), side(180, 0, half), side(-90), side(90, reach)])
    sides = [] if half == 180 else [side(-half), side(half + 180), *[side(-90)] * (half < 90)]
    return Area(origin, reach, sides, 90 < half < 180)


def _hold_in_range(sizes: list[float], half_angle: float = 0.0) -> None:
    if min(sizes) < 0 or max(sizes) > limits.BOARD_INCHES or half_angle > 180:
        message = f"An area's angle must be from 0 to 360, and its size from 0 to {limits.BOARD_INCHES}\"."
        raise EvaluationError("out-of-range", message)


def _in_aura(run: Run, board: Board, aura: Data, bases: list[Convex], wholly: bool) -> list[bool]:
    """It is noted for pictures, as the way that its base is turned and its range."""
    id_, inches = as_row(aura)
    model, reach = shapes.fields(board, "model", as_text(id_)), plane.double(as_number(inches))
    _hold_in_range([reach])
    source = shapes.base(run, model)
    facing = plane.double(as_number(model["facing"])) if isinstance(model["base"], str) else 0.0
    axis = source.centre, Frame(source.centre, plane.heading(facing)).world(100.0, 0.0)
    shapes.note(run, "aura", (as_text(id_),), axis, inches)

    def reaches(shape: Convex) -> bool:
        run.spend(5 + 2 * source.weight * shape.weight)
        return plane.distance(*convex.link(source, shape)) <= reach + SLACK

    return [
        convex.all_of(base, lambda point: reaches(convex.disc(point))) if wholly else reaches(base)
        for base in bases
    ]


def in_area(
    run: Run,
    board: Board,
    kind: str,
    id_: Data,
    where: AreaKind | Literal["aura", "terrain"],
    area: Data,
    test: str,
) -> bool:
    """A unit touches if any of its models does, and is wholly within if it has models and all are."""
    bases = (
        [convex.disc(shapes.spot(id_))] if kind == "point" else shapes.bases(run, board, kind, as_text(id_))
    )
    if test == "centre_in":
        bases = [convex.disc(each.centre) for each in bases]
    wholly, weight = test == "wholly_within", sum(each.weight for each in bases)
    if where == "aura":
        found = _in_aura(run, board, area, bases, wholly)
    elif where != "terrain":
        run.spend(30 + 40 * weight)
        found = list(map(getattr(read(run, where, area), "holds" if wholly else "touches"), bases))
    else:
        outline = shapes.outline(run, shapes.fields(board, where, as_text(area)))
        run.spend(5 + 4 * len(outline) * weight)
        edges = list(map(convex.segment, outline))
        found = [
            plane.encloses(outline, base.centre)
            and not any(convex.overlap(base, each, SLACK) for each in edges)
            if wholly
            else plane.encloses(outline, base.centre)
            or any(plane.distance(*convex.link(base, each)) <= SLACK for each in edges)
            for base in bases
        ]
    return any(found) and (all(found) or not wholly)


def bearing(run: Run, _: Board, start: Data, end: Data) -> int | Fraction:
    return plane.rounded(plane.degrees_of(_view(run, start, end).direction)) % 360


def ahead_of(run: Run, _: Board, start: Data, facing: Number, inches: Number) -> tuple[Number, Number]:
    run.spend(40)
    x, y = Frame(shapes.spot(start), plane.heading(plane.double(facing))).world(*shapes.spot((inches, 0)))
    return plane.rounded(x, plane.POSITION_PARTS), plane.rounded(y, plane.POSITION_PARTS)


def aimed(run: Run, board: Board, kind: str, id_: Data, towards: Data) -> tuple[Number, Number, Number]:
    """Where a cone or a line starts, which for a model is on the rim of its base, and how it faces."""
    model = None if kind == "point" else shapes.fields(board, kind, as_text(id_))
    view = _view(run, (model["x"], model["y"]) if model else id_, towards)
    chord = convex.on_axis(shapes.base(run, model).seen_from(view)) if model else None
    x, y, facing = (
        plane.rounded(each, plane.POSITION_PARTS)
        for each in (*view.world(chord[1] if chord else 0.0, 0.0), plane.degrees_of(view.direction))
    )
    return x, y, facing % 360


def _view(run: Run, start: Data, end: Data) -> Frame:
    run.spend(40)
    line = shapes.spot(start), shapes.spot(end)
    if plane.distance(*line) <= plane.NOISE:
        raise EvaluationError("no-direction", "There is no direction between two things in the same place.")
    return Frame.facing(*line)
