"""A model's base: a diameter, or text such as `120x92`, `100x50 rectangle` or `hull (60, 0) ...`."""

import re
from fractions import Fraction
from functools import lru_cache
from math import floor, sqrt

from engine import limits
from engine.content.parsing.nodes import Items, Node, Scalar
from engine.language.boards import plane
from engine.language.boards.board import PieceFields
from engine.language.boards.convex import Convex, disc, furthest_of
from engine.language.boards.plane import NOISE, ORIGIN, Frame, Point
from engine.language.ir.values import as_number
from engine.problems import Problem, refusal

SWOLLEN = "swollen by"
"""A field that no game can name: the inches that a measurement adds to a base all round."""

_NUMBER = r"-?[0-9]{1,6}(?:\.[0-9]{1,3})?"
_SIZE = rf"({_NUMBER}) ?(mm|cm|\"|”|″|''|inches|inch|in)?"
_SIDES = re.compile(rf"{_SIZE} ?[x×] ?{_SIZE} ?(?:oval|rectangle)?")
_HULL = re.compile(rf"hull(?: ?\( ?{_SIZE} ?, ?{_SIZE} ?\))*")
_MILLIMETRES = {"": 1.0, "mm": 1.0, "cm": 10.0}
_LIKELY_INCHES = 12
"""A base with no unit, and no size over this, was probably measured in inches."""


def is_shape(node: Node) -> bool:
    return not isinstance(node, Scalar) or bool(re.search("[x×*]|by|hull|oval|rect|square", node.lower()))


def _as_text(node: Node) -> str:
    if isinstance(node, Items):
        return "hull" + "".join(
            f" ({', '.join(map(str, each))})" * isinstance(each, Items) or "?" for each in node
        )
    return " ".join(str(node).lower().replace("−", "-").split())


def small_base(node: Node) -> Problem | None:
    """A warning, if the base looks like inches that lack their mark."""
    written = _as_text(node)
    if not any(re.fullmatch(form, written) for form in (_SIZE, _SIDES, _HULL)):
        return None
    sizes = re.findall(_SIZE, written)
    if not sizes or any(unit or abs(float(size)) > _LIKELY_INCHES for size, unit in sizes):
        return None
    inches, millimetres = (re.sub(_NUMBER, rf"\g<0>{unit}", written) for unit in ('"', "mm"))
    message = (
        f"A base is in millimetres, so `{written}` is tiny. For inches, write `{inches}`. "
        f"If it is that small, write `{millimetres}`."
    )
    return Problem("small-base", message, node.place, "warning")


def read_shape(node: Node) -> str:
    """In its one spelling."""
    written = _as_text(node)
    sides = _SIDES.fullmatch(written)
    kind = " rectangle" * written.endswith("rectangle")
    if not (sides or _HULL.fullmatch(written)):
        message = (
            "Write a base with at most three decimals, in millimetres unless you give a unit: `32`, "
            "`120x92` for an oval, `100x50 rectangle`, `50x50 rectangle` for a square, or a hull's corners, "
            "as in `[[60, 0], [-40, 35], [-40, -35]]`."
        )
        raise refusal("bad-value", message, node.place)
    if len({_MILLIMETRES.get(unit) for size, unit in re.findall(_SIZE, written) if float(size)}) > 1:
        like = '[[2", 0], [-1", 1"], [-1", -1"]]' if not sides else '4.5"x3"' + kind
        raise refusal("bad-value", f"Give every size of a base the same unit, as in `{like}`.", node.place)
    corners = _pairs(written)
    if len(corners) > limits.HULL_CORNERS:
        raise refusal("limit", f"A hull is past the limit of {limits.HULL_CORNERS} corners.", node.place)
    if not sides and (flaw := _flaw(corners)):
        raise refusal("broken-polygon", flaw, node.place)
    if not all(1 <= each <= limits.BASE_MM for each in (corners[0] if sides else _spans(corners))):
        message = f"A base must be from 1 to {limits.BASE_MM:,} mm long and wide."
        raise refusal("out-of-range", message, node.place)
    if sides:
        return "{:.10g}x{:.10g}".format(*corners[0]) + kind
    return "hull" + "".join(f" ({x:.10g}, {y:.10g})" for x, y in corners)


def _pairs(shape: str) -> list[Point]:
    sizes = (float(size) * _MILLIMETRES.get(unit, 25.4) for size, unit in re.findall(_SIZE, shape))
    numbers = [floor(each * 1000 + 0.5) / 1000 for each in sizes]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _spans(corners: list[Point]) -> list[float]:
    return [max(axis) - min(axis) for axis in zip(*corners, strict=True)]


def _flaw(corners: list[Point]) -> str | None:
    edges = plane.edges_of(corners)
    turns = [plane.turn(*edge, corner) for edge in edges for corner in corners]
    if len(edges) < 3 or max(map(abs, turns)) <= NOISE:
        return "A hull needs three or more corners that are not all in one line."
    if min(turns) < -NOISE < NOISE < max(turns):
        if dent := next((each for each in corners if _is_surrounded(each, corners)), None):
            return "A hull may have no dent. Leave out the corner ({:.10g}, {:.10g}).".format(*dent)
        return "A hull may not cross itself. Write its corners in order, going once around it."
    around = [plane.turn(*edge, ORIGIN) for edge in edges]
    if min(around) <= 0 <= max(around):
        return "A hull's corners are measured from the model's centre, so they must surround (0, 0)."
    return None


def _is_surrounded(point: Point, corners: list[Point]) -> bool:
    others = [each for each in corners if each != point]
    return all(any(plane.turn(point, one, other) < -NOISE for other in others) for one in others)


@lru_cache(maxsize=256)
def _corners(shape: str) -> list[Point]:
    """In millimetres. An oval has those of the rectangle around it."""
    pairs = _pairs(shape)
    if shape.startswith("hull"):
        return pairs
    x, y = pairs[0][0] / 2, pairs[0][1] / 2
    return [(x, y), (-x, y), (-x, -y), (x, -y)]


def base_spans(shape: str) -> list[float]:
    """Its length and its width, in millimetres."""
    return _spans(_corners(shape))


def base_size(shape: str) -> int | Fraction:
    """What a rule reads as its `base`: the greater of its length and its width."""
    return plane.rounded(max(base_spans(shape))) if is_shape(Scalar(shape)) else Fraction(shape)


def base_of(model: PieceFields) -> Convex:
    centre, shape = (plane.double(model["x"]), plane.double(model["y"])), model["base"]
    more = plane.double(as_number(model[SWOLLEN])) if SWOLLEN in model else 0.0
    if not isinstance(shape, str):
        return disc(centre, plane.double(shape) / 50.8 + more)
    frame = Frame(centre, plane.heading(plane.double(as_number(model["facing"]))))
    corners = [(x / 25.4, y / 25.4) for x, y in _corners(shape)]
    extent = max(plane.distance(ORIGIN, each) for each in corners)
    if "hull" in shape or "rectangle" in shape:
        placed = [frame.world(*each) for each in corners]
        return Convex(centre, extent, lambda way: furthest_of(placed, way), more, 6 + len(placed) // 2)
    (long, wide), turned = corners[0], Frame(ORIGIN, frame.direction)

    def furthest(way: Point) -> Point:
        along, across = turned.local(way)
        x, y = along * long, across * wide
        length = sqrt(x * x + y * y)
        return frame.world(long * x / length, wide * y / length)

    return Convex(centre, max(long, wide), furthest, more, 8)
