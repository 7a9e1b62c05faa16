"""Whether any straight line joins two bases past the terrain. Exact, with no sampling.

Look along one direction. The lines that pass through both bases fill a band, and each edge of
terrain between the bases shades a part of that band; what is left is clear. As the direction turns,
a clear part can open or close only when two corners, or a corner and a rim, or two rims, line up.
So it is enough to look once between each such direction and the next.

A line may graze terrain, but two pieces that touch leave no gap: terrain includes its edge, and the
bases are taken to be a hair wider than they are.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise
from math import sqrt
from typing import NamedTuple

from engine.language.boards import convex, plane
from engine.language.boards.board import Board
from engine.language.boards.convex import DOWN, LEFT, RIGHT, UP, Convex
from engine.language.boards.plane import NOISE, ORIGIN, Edge, Frame, Outline, Point
from engine.runtime.geometry import shapes
from engine.runtime.run_state import Run

HAIR = 1e-6


class Box(NamedTuple):
    """Most of a table's terrain is nowhere near a line, as a box around each shows."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Point], margin: float = 0.0) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    def meets(self, a: Point, b: Point) -> bool:
        """Whether it meets the box that has these opposite corners."""
        level = min(a[1], b[1]) <= self.top and max(a[1], b[1]) >= self.bottom
        return level and min(a[0], b[0]) <= self.right and max(a[0], b[0]) >= self.left


class Corridor(NamedTuple):
    """Two bases, seen so that the shortest line from the first to the second runs along the x axis."""

    near: Convex
    far: Convex

    def band(self, sin: float) -> tuple[float, float]:
        """How far across a direction the lines lie that pass through both bases."""
        cos = sqrt(1 - sin * sin)
        up, down = (-sin, cos), (sin, -cos)
        return max(plane.dot(each.rim(down), up) for each in self), min(
            plane.dot(each.rim(up), up) for each in self
        )


def in_sight(run: Run, board: Board, kind: str, id_: str, other_kind: str, other_id: str) -> bool:
    ours, theirs = shapes.bases(run, board, kind, id_), shapes.bases(run, board, other_kind, other_id)
    if not (ours and theirs):
        return False
    run.spend(5 + len(board.pieces["terrain"]) + 3 * sum(a.weight * b.weight for a in ours for b in theirs))
    blocking = [each for each in board.pieces["terrain"].values() if each["blocks_sight"]]
    outlines = [shapes.outline(run, each) for each in blocking]
    walls = [(each, Box.around(corner for corner, _ in each)) for each in outlines]
    pairs = sorted(
        ((a, b) for a in ours for b in theirs), key=lambda pair: plane.distance(*convex.link(*pair))
    )
    clear = next(filter(None, (_clear_line(run, a, b, walls) for a, b in pairs)), None)
    shapes.note(run, "sight", (id_, other_id), clear or convex.link(*pairs[0]), clear is not None)
    return clear is not None


def _clear_line(run: Run, one: Convex, other: Convex, walls: list[tuple[Outline, Box]]) -> Edge | None:
    cores = convex.nearest(one, other)
    if plane.distance(*cores) - one.radius - other.radius <= plane.TOUCH:
        return convex.link(one, other)
    wide = max(one.extent + one.radius, other.extent + other.radius) + plane.TOUCH
    around = Box.around((one.centre, other.centre), wide)
    near = [outline for outline, box in walls if around.meets(box[:2], box[2:])]
    corners, weight = sum(map(len, near)), max(one.weight, other.weight)
    run.spend((20 + 2 * corners) * weight + len(walls))
    frame = Frame(one.centre, Frame.facing(*cores).direction)
    corridor = Corridor(*(each._replace(radius=each.radius + HAIR).seen_from(frame) for each in (one, other)))
    box = Box.around(each.rim(way) for each in corridor for way in (LEFT, DOWN, RIGHT, UP))
    outlines = [frame.outline(outline) for outline in near]
    edges = [
        part
        for outline in outlines
        for edge in outline
        if box.meets(*edge)
        for rest in _outside(edge, corridor.near)
        for part in _outside(rest, corridor.far)
    ]
    for sin in _directions(run, corridor, (end for edge in edges for end in edge if box.meets(end, end))):
        run.spend(5 * weight + 2 * len(edges))
        for start, end in _lines(corridor, edges, sin):
            run.spend(corners // 4)
            if not any(plane.encloses(outline, plane.between(start, end, 0.5)) for outline in outlines):
                return frame.world(*start), frame.world(*end)
    return None


def _outside(edge: Edge, base: Convex) -> Iterator[Edge]:
    """A line can start from a base's rim, so terrain under the base is in nobody's way."""
    (a, b), length = edge, plane.distance(*edge)
    is_near = (
        length
        and plane.distance(base.centre, plane.nearest_on(edge, base.centre)) < base.extent + base.radius
    )
    if not (is_near and (chord := convex.on_axis(base.seen_from(Frame.facing(a, b))))):
        yield edge
        return
    enters, leaves = chord[0] / length, chord[1] / length
    if enters > 0:
        yield a, plane.between(a, b, enters) if enters < 1 else b
    if leaves < 1:
        yield plane.between(a, b, leaves) if leaves > 0 else a, b


def _directions(run: Run, corridor: Corridor, corners: Iterable[Point]) -> Iterator[float]:
    """The sines of the directions to look in, straightest first."""
    yield 0.0
    marks = [(base, side) for base in corridor for side in (1.0, -1.0)]
    marks += [(convex.disc(corner), 1.0) for corner in dict.fromkeys(corners)]
    run.spend(2 * len(marks) * sum(mark.weight for mark, _ in marks))
    turning = set()
    for one, other in combinations(marks, 2):
        for sin, across in filter(None, (_alignment(*one, *other, sign) for sign in (1.0, -1.0))):
            low, high = corridor.band(sin)
            if low - HAIR <= across <= high + HAIR:
                turning.add(sin)
    yield from sorted(((a + b) / 2 for a, b in pairwise(sorted(turning))), key=abs)


def _alignment(one: Convex, side: float, other: Convex, other_side: float, sign: float) -> Point | None:
    """The line that touches each on that side, as a sine and a distance across. `sign` says which is first.

    It is the line that touches a circle on each core, once those are the furthest across it.
    """
    a, b, step = one.centre, other.centre, side * one.radius - other_side * other.radius
    for _ in range(convex.ROUNDS):
        along, across = plane.minus(b, a)
        square = along * along + across * across
        if not square or square < step * step - NOISE:
            return None
        length = sign * sqrt(max(0.0, square - step * step))
        sin, cos = (length * across - step * along) / square, (step * across + length * along) / square
        was = a, b
        if one.extent or other.extent:
            a, b = (
                one.furthest((-side * sin, side * cos)),
                other.furthest((-other_side * sin, other_side * cos)),
            )
        if plane.distance(a, was[0]) + plane.distance(b, was[1]) <= NOISE:
            break
    return (sin, a[1] * cos - a[0] * sin + side * one.radius) if cos > 0 and abs(sin) < 1 else None


def _lines(corridor: Corridor, edges: list[Edge], sin: float) -> Iterator[Edge]:
    """From rim to rim, a line in each part of the band that no edge shades."""
    view = Frame(ORIGIN, (sqrt(1 - sin * sin), sin))
    near, far = ((seen.rim(DOWN), seen.rim(UP)) for seen in (each.seen_from(view) for each in corridor))
    low, high = corridor.band(sin)
    shades = []
    for edge in view.outline(tuple(edges)):
        (_, ay), (_, by) = edge
        start, end = max(low, min(ay, by)), min(high, max(ay, by))
        middle = (start + end) / 2
        if start < end and _along(near, middle) < _along(edge, middle) < _along(far, middle):
            shades.append((start, end))
    for start, end in [*sorted(shades), (high, high)]:
        if start - low > NOISE:
            line = Frame(view.world(0.0, (low + start) / 2), view.direction)
            first, second = (convex.on_axis(each.seen_from(line)) for each in corridor)
            if first and second:
                yield line.world(first[1], 0.0), line.world(second[0], 0.0)
        low = max(low, end)


def _along(edge: Edge, across: float) -> float:
    (ax, ay), (bx, by) = edge
    return ax + (bx - ax) * ((across - ay) / (by - ay))
