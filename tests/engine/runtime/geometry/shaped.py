"""Bases and areas as Shapely polygons, whose curves are within 0.00002" of true."""

import math
import re

from shapely import LineString, MultiPoint, Point, Polygon, affinity, box

ROUND = Point(0, 0).buffer(1, quad_segs=256)


def placed(shape, x, y, facing=0):
    return affinity.translate(affinity.rotate(shape, float(facing), (0, 0)), float(x), float(y))


def piece(board, id_):
    if id_ in board.pieces["terrain"]:
        return Polygon([tuple(map(float, each)) for each in board.pieces["terrain"][id_]["corners"]])
    model = board.pieces["model"][id_]
    base = model["base"] if isinstance(model["base"], str) else "{0}x{0}".format(float(model["base"]))
    inches = [float(each) / 25.4 for each in re.findall(r"-?[\d.]+", base)]
    if "hull" in base:
        shape = Polygon(zip(inches[::2], inches[1::2], strict=True))
    else:
        shape = affinity.scale(
            box(-1, -1, 1, 1) if "rectangle" in base else ROUND, inches[0] / 2, inches[1] / 2
        )
    return placed(shape, model["x"], model["y"], model["facing"])


def area(kind, x, y, *rest):
    rest = list(map(float, rest))
    if kind == "circle":
        return placed(affinity.scale(ROUND, rest[0] / 2, rest[0] / 2), x, y)
    facing, length, spread = rest if kind != "arc" else (rest[0], 50, rest[1])
    if kind == "line":
        return placed(LineString([(0, 0), (length, 0)]).buffer(spread / 2, cap_style="flat"), x, y, facing)
    turns = [math.radians(spread * (at / 1500 - 0.5)) for at in range(1501)]
    curve = [(length * math.cos(turn), length * math.sin(turn)) for turn in turns]
    return placed(Polygon([(0, 0), *curve] if spread < 360 else curve[1:]), x, y, facing)


def rim(shape, points):
    """Its corners if they are few, and that many points between them."""
    spaced = [shape.exterior.interpolate(at / points, normalized=True).coords[0] for at in range(points)]
    return spaced + list(shape.exterior.coords if len(shape.exterior.coords) < 40 else ())


def swept(shape, x, y):
    return MultiPoint([*shape.exterior.coords, *affinity.translate(shape, x, y).exterior.coords]).convex_hull
