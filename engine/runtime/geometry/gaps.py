"""The shortest line between two things, from edge to edge."""

from fractions import Fraction
from typing import NamedTuple

from engine.language.boards import convex, plane
from engine.language.boards.board import Board
from engine.language.boards.convex import Convex
from engine.language.boards.plane import Edge, Outline
from engine.language.ir.values import Data, as_text
from engine.runtime.geometry import areas, shapes
from engine.runtime.run_state import EvaluationError, Run


class Shape(NamedTuple):
    """One base or point; or the edges of terrain, which also has all that its outline encloses."""

    parts: list[Convex]
    outline: Outline = ()


def gap(
    run: Run, board: Board, kind: str, id_: Data, other_kind: str, other_id: Data, arc: Data = None
) -> int | Fraction:
    ours, theirs = _shapes(run, board, kind, id_), _shapes(run, board, other_kind, other_id)
    if arc is not None:
        theirs = _inside(run, theirs, areas.read(run, "arc", arc))
    run.spend(5 + 2 * _size(ours) * _size(theirs))
    line = plane.shortest(_link(one, other) for one in ours for other in theirs)
    inches = plane.rounded(plane.distance(*line))
    named = tuple(as_text(name) for each, name in ((kind, id_), (other_kind, other_id)) if each != "point")
    shapes.note(run, "gap", named, line, inches)
    return inches


def _shapes(run: Run, board: Board, kind: str, id_: Data) -> list[Shape]:
    if kind == "point":
        return [Shape([convex.disc(shapes.spot(id_))])]
    if kind == "terrain":
        outline = shapes.outline(run, shapes.fields(board, kind, as_text(id_)))
        return [Shape(list(map(convex.segment, outline)), outline)]
    if bases := shapes.bases(run, board, kind, as_text(id_)):
        return [Shape([base]) for base in bases]
    message = f"The unit `{id_}` has no model on the board to measure to. Test its `models` first."
    raise EvaluationError("empty-unit", message)


def _inside(run: Run, group: list[Shape], arc: areas.Area) -> list[Shape]:
    run.spend(30 + 40 * _size(group))
    bases = [shape.parts[0] for shape in group]
    if parts := [part for base in bases for part in arc.parts(base, 0.0) or arc.parts(base, areas.SLACK)]:
        return [Shape([part]) for part in parts]
    raise EvaluationError(
        "outside-arc", "There is nothing inside the arc to measure to. Test `touches` first."
    )


def _size(group: list[Shape]) -> int:
    return sum(part.weight for shape in group for part in shape.parts)


def _link(one: Shape, other: Shape) -> Edge:
    for outer, inner in ((one, other), (other, one)):
        if plane.encloses(outer.outline, point := inner.parts[0].centre):
            return point, point
    cores = plane.shortest(convex.nearest(ours, theirs) for ours in one.parts for theirs in other.parts)
    return convex.rims(cores, one.parts[0].radius, other.parts[0].radius)
