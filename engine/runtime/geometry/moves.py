"""A base on a straight move: what it meets, and where it ends.

Seen from the mover, its centre runs along the x axis from 0. It overlaps another base, or an edge
of terrain, while the centre is within some reach of that base's centre or of that edge.
"""

from collections.abc import Iterator
from fractions import Fraction
from math import sqrt
from typing import TypeAlias

from engine.language.boards import plane
from engine.language.boards.board import Board
from engine.language.boards.plane import Disc, Edge, Frame, Outline
from engine.language.ir.values import Data
from engine.runtime.geometry import shapes
from engine.runtime.run_state import Run

Inches: TypeAlias = int | Fraction
Stretch: TypeAlias = tuple[float, float]
Met: TypeAlias = tuple[str, Inches, Inches]

POSITION_PARTS = 1_000_000
START = (0.0, 0.0)


def models_met(run: Run, board: Board, mover: str, towards: Data, inches: Inches) -> tuple[Met, ...]:
    base, frame, going = _setting_out(run, board, mover, towards, inches)
    found = []
    for id_, model in board.pieces["model"].items():
        run.spend(3)
        if id_ != mover and model["on_board"]:
            other = shapes.base(run, model)
            centre = frame.local(other.centre)
            if stretch := _against((centre, centre), base.radius + other.radius, going):
                found.append((id_, stretch))
    return _within(found, inches)


def terrain_met(run: Run, board: Board, mover: str, towards: Data, inches: Inches) -> tuple[Met, ...]:
    base, frame, going = _setting_out(run, board, mover, towards, inches)
    found = []
    for id_, terrain in board.pieces["terrain"].items():
        outline = frame.outline(shapes.outline(run, terrain))
        run.spend(6 * len(outline))
        found += [(id_, stretch) for stretch in _through(run, outline, base.radius, going)]
    return _within(found, inches)


def along(run: Run, board: Board, mover: str, towards: Data, inches: Inches) -> tuple[Inches, Inches]:
    _, frame, going = _setting_out(run, board, mover, towards, inches)
    if not (going and inches):
        model = shapes.fields(board, "model", mover)
        return model["x"], model["y"]
    x, y = frame.world(abs(plane.double(inches)), 0.0)
    end = plane.rounded(x, POSITION_PARTS), plane.rounded(y, POSITION_PARTS)
    shapes.spot(end)
    return end


def moved(run: Run, board: Board, mover: str, towards: Data, inches: Inches) -> Board:
    model = shapes.fields(board, "model", mover)
    x, y = along(run, board, mover, towards, inches)
    start, end = shapes.spot((model["x"], model["y"])), shapes.spot((x, y))
    shapes.note(run, "move", (mover,), (start, end), plane.rounded(plane.distance(start, end)))
    run.spend(len(board.pieces["model"]) // 10)
    return board.changed("model", mover, x=x, y=y)


def _setting_out(
    run: Run, board: Board, mover: str, towards: Data, inches: Inches
) -> tuple[Disc, Frame, bool]:
    """The mover's base, its view, and whether there is any direction to go in."""
    run.spend(5)
    base, target = shapes.base(run, shapes.fields(board, "model", mover)), shapes.spot(towards)
    if plane.distance(base.centre, target) <= plane.NOISE:
        return base, Frame(base.centre, (1.0, 0.0)), False
    frame = Frame.facing(base.centre, target)
    cos, sin = frame.direction
    return base, Frame(base.centre, (-cos, -sin)) if inches < 0 else frame, True


def _within(found: list[tuple[str, Stretch]], inches: Inches) -> tuple[Met, ...]:
    """Ties go by id, so that the order in which a board is written changes nothing."""
    met = [(id_, plane.rounded(enters), plane.rounded(leaves)) for id_, (enters, leaves) in found]
    length = plane.rounded(abs(plane.double(inches)))
    return tuple(sorted((each for each in met if each[1] <= length), key=lambda each: (each[1], each[0])))


def _through(run: Run, outline: Outline, radius: float, going: bool) -> list[Stretch]:
    """Joins the stretches against each edge with those between them that lie inside."""
    stretches = [(0.0, 0.0)] if plane.encloses(outline, START) else []
    for enters, leaves in sorted(filter(None, (_against(edge, radius, going) for edge in outline))):
        if stretches:
            run.spend(len(outline) // 4)
            began, ended = stretches[-1]
            if enters <= ended + plane.NOISE or plane.encloses(outline, ((ended + enters) / 2, 0.0)):
                stretches[-1] = began, max(ended, leaves)
                continue
        stretches.append((enters, leaves))
    return stretches


def _against(edge: Edge, reach: float, going: bool) -> Stretch | None:
    """Where the centre is within reach of the edge, unless from here on it does no more than touch."""
    deep = max(reach - plane.TOUCH, reach / 2)
    if going and max(_crossings(edge, deep), default=0.0) <= 0:
        return None
    apart = plane.distance(START, plane.nearest_on(edge, START))
    if not going:
        return (0.0, 0.0) if apart < deep else None
    crossings = list(_crossings(edge, reach))
    return min(crossings) if plane.rounded(apart - reach) > 0 else 0.0, max(crossings)


def _crossings(edge: Edge, reach: float) -> Iterator[float]:
    """Where the x axis crosses the circles around the edge's ends, and the two sides that join them."""
    for x, y in edge:
        if abs(y) < reach:
            half = sqrt(reach * reach - y * y)
            yield x - half
            yield x + half
    if length := plane.distance(*edge):
        (ax, ay), (bx, by) = edge
        for side in (reach / length, -reach / length):
            start, end = ay + (bx - ax) * side, by + (bx - ax) * side
            if (start > 0) != (end > 0):
                yield ax - (by - ay) * side + (bx - ax) * (start / (start - end))
