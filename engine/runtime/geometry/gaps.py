"""The shortest line between two things, from edge to edge."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

from engine.language.boards import plane
from engine.language.boards.board import Board
from engine.language.boards.plane import Disc, Edge, Outline
from engine.language.ir.values import Data, as_text
from engine.runtime.geometry import shapes
from engine.runtime.run_state import EvaluationError, Run

Shape: TypeAlias = Disc | Outline


def gap(run: Run, board: Board, kind: str, id_: Data, other_kind: str, other_id: Data) -> int | Fraction:
    ours, theirs = _shapes(run, board, kind, id_), _shapes(run, board, other_kind, other_id)
    run.spend(5 + 2 * _size(ours) * _size(theirs))
    line = plane.shortest(_link(one, other) for one in ours for other in theirs)
    inches = plane.rounded(plane.distance(*line))
    named = tuple(as_text(name) for each, name in ((kind, id_), (other_kind, other_id)) if each != "point")
    shapes.note(run, "gap", named, line, inches)
    return inches


def rims(one: Disc, other: Disc) -> Edge:
    """From one rim to the other, or a point that the two share."""
    apart = plane.distance(one.centre, other.centre)
    if apart <= one.radius + other.radius:
        share = one.radius / (one.radius + other.radius) if apart else 0.0
        shared = plane.between(one.centre, other.centre, share)
        return shared, shared
    return (
        plane.between(one.centre, other.centre, one.radius / apart),
        plane.between(other.centre, one.centre, other.radius / apart),
    )


def _shapes(run: Run, board: Board, kind: str, id_: Data) -> Sequence[Shape]:
    if kind == "point":
        return [Disc(shapes.spot(id_), 0.0)]
    if kind == "terrain":
        return [shapes.outline(run, shapes.fields(board, kind, as_text(id_)))]
    if bases := shapes.bases(run, board, kind, as_text(id_)):
        return bases
    message = f"The unit `{id_}` has no model on the board to measure to. Test its `models` first."
    raise EvaluationError("empty-unit", message)


def _size(group: Sequence[Shape]) -> int:
    return sum(1 if isinstance(shape, Disc) else 2 * len(shape) for shape in group)


def _link(one: Shape, other: Shape) -> Edge:
    if isinstance(one, Disc):
        return rims(one, other) if isinstance(other, Disc) else _to_outline(one, other)
    if isinstance(other, Disc):
        end, start = _to_outline(other, one)
        return start, end
    for outline, corner in ((one, other[0][0]), (other, one[0][0])):
        if plane.encloses(outline, corner):
            return corner, corner
    return plane.shortest(plane.bridge(ours, theirs) for ours in one for theirs in other)


def _to_outline(disc: Disc, outline: Outline) -> Edge:
    if plane.encloses(outline, disc.centre):
        return disc.centre, disc.centre
    _, nearest = plane.shortest((disc.centre, plane.nearest_on(edge, disc.centre)) for edge in outline)
    return rims(disc, Disc(nearest, 0.0))
