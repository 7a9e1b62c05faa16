"""Whether any straight line joins two bases past the terrain. Exact, with no sampling.

Look along one direction. The lines that pass through both bases fill a band, and each edge of
terrain between the bases shades a part of that band; what is left is clear. As the direction turns,
a clear part can open or close only when two corners, or a corner and a rim, or two rims, line up.
So it is enough to look once between each such direction and the next.

A line may graze terrain, but two pieces that touch leave no gap: terrain includes its edge, and the
bases are taken to be a hair wider than they are.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise
from math import sqrt
from typing import NamedTuple

from engine.language.boards import plane
from engine.language.boards.board import Board
from engine.language.boards.plane import NOISE, Disc, Edge, Frame, Outline
from engine.runtime.geometry import shapes
from engine.runtime.geometry.gaps import rims
from engine.runtime.run_state import Run

HAIR = 1e-6
ORIGIN = (0.0, 0.0)


class Corridor(NamedTuple):
    """Two bases, the first at the origin and the second `apart` along the x axis."""

    near: float
    far: float
    apart: float

    def band(self, sin: float) -> tuple[float, float]:
        """How far across a direction the lines lie that pass through both bases."""
        shift = -self.apart * sin
        return max(-self.near, shift - self.far), min(self.near, shift + self.far)

    def misses(self, edge: Edge) -> bool:
        (ax, ay), (bx, by) = edge
        wide = max(self.near, self.far)
        beside = min(ay, by) > wide or max(ay, by) < -wide
        return beside or max(ax, bx) < -self.near or min(ax, bx) > self.apart + self.far


class Wall(NamedTuple):
    """Terrain that blocks sight, and the box around it: most of a table's is nowhere near a line."""

    outline: Outline
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, outline: Outline) -> "Wall":
        xs, ys = zip(*(corner for corner, _ in outline), strict=True)
        return cls(outline, min(xs), min(ys), max(xs), max(ys))

    def is_near(self, one: Disc, other: Disc) -> bool:
        (ax, ay), (bx, by) = one.centre, other.centre
        wide = max(one.radius, other.radius) + plane.TOUCH
        level = min(ay, by) - wide <= self.top and max(ay, by) + wide >= self.bottom
        return level and min(ax, bx) - wide <= self.right and max(ax, bx) + wide >= self.left


def in_sight(run: Run, board: Board, kind: str, id_: str, other_kind: str, other_id: str) -> bool:
    ours, theirs = shapes.bases(run, board, kind, id_), shapes.bases(run, board, other_kind, other_id)
    if not (ours and theirs):
        return False
    run.spend(5 + len(board.pieces["terrain"]) + 3 * len(ours) * len(theirs))
    blocking = [each for each in board.pieces["terrain"].values() if each["blocks_sight"]]
    walls = [Wall.around(shapes.outline(run, each)) for each in blocking]
    pairs = sorted(((a, b) for a in ours for b in theirs), key=lambda pair: plane.distance(*rims(*pair)))
    clear = next(filter(None, (_clear_line(run, a, b, walls) for a, b in pairs)), None)
    shapes.note(run, "sight", (id_, other_id), clear or rims(*pairs[0]), clear is not None)
    return clear is not None


def _clear_line(run: Run, one: Disc, other: Disc, walls: list[Wall]) -> Edge | None:
    apart = plane.distance(one.centre, other.centre)
    if apart - one.radius - other.radius <= plane.TOUCH:
        return rims(one, other)
    near = [wall.outline for wall in walls if wall.is_near(one, other)]
    corners = sum(map(len, near))
    run.spend(20 + len(walls) + 2 * corners)
    frame = Frame.facing(one.centre, other.centre)
    corridor = Corridor(one.radius + HAIR, other.radius + HAIR, apart)
    outlines = [frame.outline(outline) for outline in near]
    edges = [
        part
        for outline in outlines
        for edge in outline
        if not corridor.misses(edge)
        for rest in _outside(edge, Disc(ORIGIN, corridor.near))
        for part in _outside(rest, Disc((apart, 0.0), corridor.far))
    ]
    for sin in _directions(run, corridor, edges):
        run.spend(5 + 2 * len(edges))
        for start, end in _lines(corridor, edges, sin):
            run.spend(corners // 4)
            if not any(plane.encloses(outline, plane.between(start, end, 0.5)) for outline in outlines):
                return frame.world(*start), frame.world(*end)
    return None


def _outside(edge: Edge, disc: Disc) -> Iterator[Edge]:
    """A line can start from a base's rim, so terrain under the base is in nobody's way."""
    a, b = edge
    middle = plane.foot(edge, disc.centre)
    off, length = plane.distance(disc.centre, plane.between(a, b, middle)), plane.distance(a, b)
    if off >= disc.radius or not length:
        yield edge
        return
    half = sqrt(disc.radius * disc.radius - off * off) / length
    if middle - half > 0:
        yield a, plane.between(a, b, middle - half) if middle - half < 1 else b
    if middle + half < 1:
        yield plane.between(a, b, middle + half) if middle + half > 0 else a, b


def _directions(run: Run, corridor: Corridor, edges: list[Edge]) -> Iterator[float]:
    """The sines of the directions to look in, straightest first."""
    yield 0.0
    near, far, apart = corridor
    ends = dict.fromkeys(end for edge in edges for end in edge if not corridor.misses((end, end)))
    marks = [Disc(ORIGIN, near), Disc(ORIGIN, -near), Disc((apart, 0.0), far), Disc((apart, 0.0), -far)]
    marks += [Disc(end, 0.0) for end in ends]
    run.spend(2 * len(marks) * len(marks))
    steepest = (near + far) / apart
    turning = {-steepest, steepest}
    for one, other in combinations(marks, 2):
        for sin, across in _alignments(one, other):
            low, high = corridor.band(sin)
            if abs(sin) < steepest and low - HAIR <= across <= high + HAIR:
                turning.add(sin)
    yield from sorted(((a + b) / 2 for a, b in pairwise(sorted(turning))), key=abs)


def _alignments(one: Disc, other: Disc) -> Iterator[tuple[float, float]]:
    """The lines that touch both, as a sine and a distance across. A radius's sign picks the side."""
    (x, y), (other_x, other_y) = one.centre, other.centre
    along, across, step = other_x - x, other_y - y, one.radius - other.radius
    square = along * along + across * across
    if not square or square < step * step - NOISE:
        return
    length = sqrt(max(0.0, square - step * step))
    for signed in (length, -length):
        sin, cos = (signed * across - step * along) / square, (step * across + signed * along) / square
        if cos > 0:
            yield sin, y * cos - x * sin + one.radius


def _lines(corridor: Corridor, edges: list[Edge], sin: float) -> Iterator[Edge]:
    """From rim to rim, a line in each part of the band that no edge shades."""
    view = Frame(ORIGIN, (sqrt(1 - sin * sin), sin))
    far_along, far_across = view.local((corridor.apart, 0.0))
    low, high = corridor.band(sin)
    shades = []
    for (ax, ay), (bx, by) in view.outline(tuple(edges)):
        start, end = max(low, min(ay, by)), min(high, max(ay, by))
        if start < end and 0 < ax + (bx - ax) * (((start + end) / 2 - ay) / (by - ay)) < far_along:
            shades.append((start, end))
    for start, end in [*sorted(shades), (high, high)]:
        if start - low > NOISE:
            across = (low + start) / 2
            yield (
                view.world(_half_chord(corridor.near, across), across),
                view.world(far_along - _half_chord(corridor.far, across - far_across), across),
            )
        low = max(low, end)


def _half_chord(radius: float, across: float) -> float:
    return sqrt(max(0.0, radius * radius - across * across))
