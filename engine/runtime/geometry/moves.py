"""A base on a straight move: what it meets, and where it ends.

Seen from the mover, its centre runs along the x axis from 0. It overlaps another base, or an edge
of terrain, while the centre is inside the `difference` of the two shapes.
"""

from fractions import Fraction
from typing import TypeAlias

from engine.language.boards import convex, plane
from engine.language.boards.board import Board
from engine.language.boards.convex import Convex, Stretch
from engine.language.boards.plane import ORIGIN, POSITION_PARTS, Frame, Outline
from engine.language.ir.values import Data
from engine.runtime.geometry import shapes
from engine.runtime.run_state import Run

Inches: TypeAlias = int | Fraction
Met: TypeAlias = tuple[str, Inches, Inches]


def models_met(run: Run, board: Board, mover: str, towards: Data, inches: Inches) -> tuple[Met, ...]:
    base, frame, going = _setting_out(run, board, mover, towards, inches)
    found = []
    for id_, model in board.pieces["model"].items():
        run.spend(3)
        if id_ != mover and model["on_board"]:
            other = shapes.base(run, model)
            run.spend(4 * (base.weight * other.weight - 1))
            if stretch := _against(base, other.seen_from(frame), going):
                found.append((id_, stretch))
    return _within(found, inches)


def terrain_met(run: Run, board: Board, mover: str, towards: Data, inches: Inches) -> tuple[Met, ...]:
    base, frame, going = _setting_out(run, board, mover, towards, inches)
    found = []
    for id_, terrain in board.pieces["terrain"].items():
        outline = frame.outline(shapes.outline(run, terrain))
        run.spend(6 * len(outline) * base.weight)
        found += [(id_, stretch) for stretch in _through(run, outline, base, going)]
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
) -> tuple[Convex, Frame, bool]:
    """The mover's base in its own view, that view, and whether there is any direction to go in."""
    run.spend(5)
    base, target = shapes.base(run, shapes.fields(board, "model", mover)), shapes.spot(towards)
    going = plane.distance(base.centre, target) > plane.NOISE
    way = Frame.facing(base.centre, target).direction if going else convex.RIGHT
    frame = Frame(base.centre, plane.minus(ORIGIN, way) if inches < 0 else way)
    return base.seen_from(frame), frame, going


def _within(found: list[tuple[str, Stretch]], inches: Inches) -> tuple[Met, ...]:
    """Ties go by id, so that the order in which a board is written changes nothing."""
    met = [(id_, plane.rounded(enters), plane.rounded(leaves)) for id_, (enters, leaves) in found]
    length = plane.rounded(abs(plane.double(inches)))
    return tuple(sorted((each for each in met if each[1] <= length), key=lambda each: (each[1], each[0])))


def _through(run: Run, outline: Outline, base: Convex, going: bool) -> list[Stretch]:
    """Joins the stretches against each edge with those between them that lie inside."""
    stretches = [(0.0, 0.0)] if plane.encloses(outline, ORIGIN) else []
    for enters, leaves in sorted(
        filter(None, (_against(base, convex.segment(edge), going) for edge in outline))
    ):
        if stretches:
            run.spend(len(outline) // 4)
            began, ended = stretches[-1]
            if enters <= ended + plane.NOISE or plane.encloses(outline, ((ended + enters) / 2, 0.0)):
                stretches[-1] = began, max(ended, leaves)
                continue
        stretches.append((enters, leaves))
    return stretches


def _against(base: Convex, other: Convex, going: bool) -> Stretch | None:
    """Where the base overlaps the other, unless from here on it does no more than touch."""
    if not going:
        return (0.0, 0.0) if convex.overlap(base, other) else None
    shifts = convex.difference(base, other)
    enters, leaves = convex.on_axis(shifts) or (0.0, 0.0)
    if leaves <= 0 or not convex.overlap(convex.segment((ORIGIN, (leaves, 0.0))), shifts):
        return None
    return enters if plane.rounded(plane.distance(*convex.link(base, other))) > 0 else 0.0, leaves
