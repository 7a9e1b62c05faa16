"""Any convex shape, and the few questions that all measuring comes down to.

A shape is a core, swollen all round by a radius. All that is known of the core is its furthest point
in each direction. Each search starts from a few such points, and asks for another where that could
change the answer. So it is exact for corners and circles, and closes in on any other curve.
"""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from typing import NamedTuple, TypeAlias

from engine.language.boards import plane
from engine.language.boards.plane import NOISE, ORIGIN, Edge, Frame, Point, dot, minus

Stretch: TypeAlias = tuple[float, float]

SETTLED = 1e-11
"""Inches. A search ends when a new point gains no more."""
ROUNDS = 60
UP, DOWN, LEFT, RIGHT = (0.0, 1.0), (0.0, -1.0), (-1.0, 0.0), (1.0, 0.0)


class Convex(NamedTuple):
    """The core holds `centre`, and lies within `extent` of it. `weight` is the work of measuring it."""

    centre: Point
    extent: float
    furthest: Callable[[Point], Point]
    radius: float = 0.0
    weight: int = 1

    def rim(self, way: Point) -> Point:
        """The whole shape's furthest point, in a direction of length 1."""
        x, y = self.furthest(way)
        return x + way[0] * self.radius, y + way[1] * self.radius

    def seen_from(self, frame: Frame) -> "Convex":
        if not self.extent:
            return disc(frame.local(self.centre), self.radius)
        turned = Frame(ORIGIN, frame.direction)
        return self._replace(
            centre=frame.local(self.centre),
            furthest=lambda way: frame.local(self.furthest(turned.world(*way))),
        )


def disc(centre: Point, radius: float = 0.0) -> Convex:
    return Convex(centre, 0.0, lambda _: centre, radius)


def furthest_of(corners: Sequence[Point], way: Point) -> Point:
    return max(corners, key=lambda corner: dot(corner, way))


def segment(edge: Edge) -> Convex:
    a, b = edge
    return Convex(a, plane.distance(a, b), lambda way: b if dot(b, way) > dot(a, way) else a, 0.0, 2)


def difference(one: Convex, other: Convex) -> Convex:
    """Every shift of the first that brings it into contact with the other."""
    return Convex(
        minus(other.centre, one.centre),
        one.extent + other.extent,
        lambda way: minus(other.furthest(way), one.furthest(minus(ORIGIN, way))),
        one.radius + other.radius,
    )


def nearest(one: Convex, other: Convex) -> Edge:
    """The shortest line between two cores, by the method of Gilbert, Johnson and Keerthi."""
    best = first = last = one.centre, other.centre
    for _ in range(ROUNDS if one.extent or other.extent else 0):
        length = plane.distance(*best)
        if length <= SETTLED:
            break
        way = Frame.facing(*best).direction
        new = one.furthest(way), other.furthest(minus(ORIGIN, way))
        a, b, c = minus(*first), minus(*last), minus(*new)
        if length + dot(c, way) <= SETTLED:
            break
        of_a, of_b, of_c = plane.turn(b, c, ORIGIN), plane.turn(c, a, ORIGIN), plane.turn(a, b, ORIGIN)
        whole = of_a + of_b + of_c
        if dot(c, way) >= 0 and whole and min(of_a * whole, of_b * whole, of_c * whole) >= 0:
            pair = plane.between(first[0], last[0], of_b / (of_a + of_b) if of_a + of_b else 0.0)
            shared = plane.between(pair, new[0], of_c / whole)
            return shared, shared
        by_first, by_last = _blend(first, new), _blend(last, new)
        first, best = (
            (last, by_last) if plane.distance(*by_last) < plane.distance(*by_first) else (first, by_first)
        )
        last = new
    return best


def _blend(one: Edge, other: Edge) -> Edge:
    """The shortest of the lines on the way from one to the other."""
    share = min(1.0, max(0.0, plane.foot((minus(*one), minus(*other)), ORIGIN)))
    return plane.between(one[0], other[0], share), plane.between(one[1], other[1], share)


def rims(cores: Edge, radius: float, other_radius: float) -> Edge:
    """A line between cores, cut back to the rims; or a point that the shapes share."""
    a, b = cores
    apart = plane.distance(a, b)
    if apart <= radius + other_radius:
        shared = plane.between(a, b, radius / (radius + other_radius) if apart else 0.0)
        return shared, shared
    return plane.between(a, b, radius / apart), plane.between(b, a, other_radius / apart)


def link(one: Convex, other: Convex) -> Edge:
    return rims(nearest(one, other), one.radius, other.radius)


def overlap(one: Convex, other: Convex, depth: float = plane.TOUCH) -> bool:
    """Whether one would have to move more than `depth` to be clear of the other."""
    spare = one.radius + other.radius - depth
    if plane.distance(one.centre, other.centre) - one.extent - other.extent >= spare:
        return False
    if spare > NOISE:
        return plane.distance(*nearest(one, other)) < spare
    shifts = difference(one, other)
    corners = [shifts.furthest(way) for way in (RIGHT, UP, LEFT, DOWN)]
    edges = list(zip(corners, corners[1:] + corners[:1], strict=True))
    while edges:
        a, b = edges.pop()
        if plane.distance(a, b) > NOISE and dot(a, way := _outwards(a, b)) <= -spare:
            new = shifts.furthest(way)
            if dot(new, way) <= NOISE - spare:
                return False
            edges += (a, new), (new, b)
    return True


def _outwards(a: Point, b: Point) -> Point:
    """To the right of the way from one to the other."""
    x, y = Frame.facing(a, b).direction
    return y, -x


def furthest_from(point: Point, shape: Convex) -> float:
    """How far the shape reaches from the point. A fan of directions is halved until it can hide no more."""

    def look(way: Point) -> tuple[Point, Point]:
        return way, minus(shape.furthest(way), point)

    looks = list(map(look, (RIGHT, UP, LEFT, DOWN)))
    fans, most = list(zip(looks, looks[1:] + looks[:1], strict=True)), 0.0
    for one, other in fans:
        most = max(most, plane.distance(ORIGIN, one[1]), plane.distance(ORIGIN, other[1]))
        middle = Frame.facing(ORIGIN, plane.between(one[0], other[0], 0.5)).direction
        if max(dot(*one), dot(*other)) / dot(middle, one[0]) > most + 1e-5:
            fans += (one, new := look(middle)), (new, other)
    return most + shape.radius


def all_of(shape: Convex, is_in: Callable[[Point], bool]) -> bool:
    """Whether all of the shape is in a convex region, given a test of a point.

    Between two points of its rim, it lies within the corner where their tangents meet.
    """
    looks = [(way, shape.rim(way)) for way in (RIGHT, UP, LEFT, DOWN)]
    fans = list(zip(looks, looks[1:] + looks[:1], strict=True))
    for (way, a), (other, b) in fans:
        if not is_in(a):
            return False
        bulge = dot(other, minus(b, a))
        along = bulge / (way[0] * other[1] - way[1] * other[0])
        if bulge > 1e-6 and not is_in((a[0] - along * way[1], a[1] + along * way[0])):
            middle = Frame.facing(ORIGIN, plane.between(way, other, 0.5)).direction
            fans += ((way, a), new := (middle, shape.rim(middle))), (new, (other, b))
    return True


def on_axis(shape: Convex) -> Stretch | None:
    """Where the x axis enters the shape and leaves it."""
    top, bottom = shape.furthest(UP), shape.furthest(DOWN)
    if top[1] + shape.radius <= 0 or bottom[1] - shape.radius >= 0:
        return None
    return _end(shape, top, bottom, -1.0), _end(shape, top, bottom, 1.0)


def _end(shape: Convex, top: Point, bottom: Point, sign: float) -> float:
    """Closes in from both sides of the axis."""
    x = top[0]
    for _ in range(ROUNDS):
        edge = top, bottom
        x = sign * max((sign * each for each in _crossings(edge, shape.radius)), default=sign * x)
        under = plane.nearest_on(edge, (x, 0.0))
        if shape.radius and not 0 < plane.foot(edge, (x, 0.0)) < 1:
            way = (x - under[0]) / shape.radius, -under[1] / shape.radius
        elif plane.distance(top, bottom) > SETTLED:
            way = _outwards(bottom, top) if sign > 0 else _outwards(top, bottom)
        else:
            break
        new = shape.furthest(way)
        if dot(minus(new, under), way) <= SETTLED:
            break
        top, bottom = (new, bottom) if new[1] + way[1] * shape.radius > 0 else (top, new)
    return x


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


def left_of(line: Frame, shape: Convex) -> Convex | None:
    """The part of the shape on that side of the line, if it has one."""
    seen = shape.seen_from(line)
    chord = on_axis(seen)
    if not chord:
        return shape if seen.rim(DOWN)[1] >= 0 else None
    ends = [line.world(x, 0.0) for x in chord]

    def furthest(way: Point) -> Point:
        point = shape.rim(way)
        return point if line.local(point)[1] >= 0 else furthest_of(ends, way)

    return Convex(ends[0], 2 * (shape.extent + shape.radius), furthest, 0.0, shape.weight + 8)
