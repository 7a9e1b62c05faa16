"""Points, edges and outlines in doubles.

All geometry uses only + - * / and square roots, which IEEE 754 rounds the same everywhere, and in
the same order as the browser's runtime does. So both get the same bits, before any rounding.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import floor, pi, sqrt
from typing import NamedTuple, TypeAlias

from engine.language.boards.board import PieceFields

Point: TypeAlias = tuple[float, float]
Edge: TypeAlias = tuple[Point, Point]
Outline: TypeAlias = tuple[Edge, ...]

NOISE = 1e-9
"""Inches: more than doubles lose on the largest board, and far less than anyone measures."""

TOUCH = 0.001 + NOISE
"""Bases that overlap by no more than this only touch: a push by a rounded length leaves up to half."""


POSITION_PARTS = 1_000_000
ORIGIN = (0.0, 0.0)


def double(number: int | Fraction) -> float:
    """Not `float()`, which rounds a long fraction more finely than a browser can."""
    return float(number.numerator) / float(number.denominator)


def rounded(length: float, parts: int = 1000) -> int | Fraction:
    """To the nearest `1/parts` of an inch. A half rounds up, on whichever side of it the double fell."""
    count = floor((length + NOISE) * parts + 0.5)
    return Fraction(count, parts) if count % parts else count // parts


def outline_of(terrain: PieceFields) -> Outline:
    return edges_of([(double(x), double(y)) for x, y in terrain["corners"]])


def edges_of(corners: Sequence[Point]) -> Outline:
    """A corner written twice running, as when the first is repeated at the end, makes no edge."""
    return tuple((a, b) for a, b in zip(corners, [*corners[1:], *corners[:1]], strict=True) if a != b)


def heading(degrees: float) -> Point:
    """The cosine and the sine. They are summed here, as libraries differ in their last bits."""
    quarters = floor(degrees / 90 + 0.5)
    angle, cos, sin = max(-45.0, min(45.0, degrees - 90.0 * quarters)) * (pi / 180), 1.0, 1.0
    for n in range(16, 0, -2):
        cos, sin = 1 - cos * angle * angle / (n * (n - 1)), 1 - sin * angle * angle / (n * (n + 1))
    sin *= angle
    return ((cos, sin), (-sin, cos), (-cos, -sin), (sin, -cos))[quarters % 4]


def degrees_of(way: Point) -> float:
    """The angle whose `heading` it is, from 270 to 630, so that it is never negative."""
    degrees = 360.0 if way[0] >= 0 else 540.0
    for _ in range(5):
        degrees += turn(ORIGIN, heading(degrees), way) * (180 / pi)
    return degrees


def minus(a: Point, b: Point) -> Point:
    return a[0] - b[0], a[1] - b[1]


def dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]


def distance(a: Point, b: Point) -> float:
    across, up = b[0] - a[0], b[1] - a[1]
    return sqrt(across * across + up * up)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def turn(a: Point, b: Point, point: Point) -> float:
    """Twice the triangle's area, with a sign that says which side of the line `point` is on."""
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def foot(edge: Edge, point: Point) -> float:
    """The share of the way along the edge at which its line comes nearest to the point."""
    a, b = edge
    across, up = b[0] - a[0], b[1] - a[1]
    square = across * across + up * up
    return ((point[0] - a[0]) * across + (point[1] - a[1]) * up) / square if square else 0.0


def nearest_on(edge: Edge, point: Point) -> Point:
    return between(*edge, min(1.0, max(0.0, foot(edge, point))))


def shortest(lines: Iterable[Edge]) -> Edge:
    return min(lines, key=lambda line: distance(*line))


def bridge(one: Edge, other: Edge) -> Edge:
    """The shortest line from one edge to the other."""
    (a, b), (c, d) = one, other
    from_a, from_b = turn(c, d, a), turn(c, d, b)
    if _apart(from_a, from_b) and _apart(turn(a, b, c), turn(a, b, d)):
        crossing = between(a, b, from_a / (from_a - from_b))
        return crossing, crossing
    return shortest(
        (
            (a, nearest_on(other, a)),
            (b, nearest_on(other, b)),
            (nearest_on(one, c), c),
            (nearest_on(one, d), d),
        )
    )


def _apart(turn_a: float, turn_b: float) -> bool:
    """Clearly on opposite sides: for edges in one line, the signs are noise."""
    return min(turn_a, turn_b) < -NOISE and max(turn_a, turn_b) > NOISE


def encloses(outline: Outline, point: Point) -> bool:
    x, y = point
    inside = False
    for (ax, ay), (bx, by) in outline:
        if (ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay):
            inside = not inside
    return inside


class Frame(NamedTuple):
    """Coordinates along and across a line through `origin`, whose direction has length 1."""

    origin: Point
    direction: Point

    @classmethod
    def facing(cls, origin: Point, target: Point) -> "Frame":
        length = distance(origin, target)
        return cls(origin, ((target[0] - origin[0]) / length, (target[1] - origin[1]) / length))

    def local(self, point: Point) -> Point:
        x, y = point[0] - self.origin[0], point[1] - self.origin[1]
        cos, sin = self.direction
        return x * cos + y * sin, y * cos - x * sin

    def outline(self, outline: Outline) -> Outline:
        return tuple((self.local(a), self.local(b)) for a, b in outline)

    def world(self, along: float, across: float) -> Point:
        cos, sin = self.direction
        return self.origin[0] + (along * cos - across * sin), self.origin[1] + (along * sin + across * cos)
