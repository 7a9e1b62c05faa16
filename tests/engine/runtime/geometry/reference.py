"""Slow, plain geometry on complex numbers, which shares no code or method with the engine's."""

import cmath


def disc(board, id_):
    model = board.pieces["model"][id_]
    return complex(model["x"], model["y"]), float(model["base"]) / 2 / 25.4


def edges(board, id_):
    corners = [complex(*corner) for corner in board.pieces["terrain"][id_]["corners"]]
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def inside(point, outline):
    """By how far the outline winds around the point."""
    return abs(sum(cmath.phase((b - point) * (a - point).conjugate()) for a, b in outline)) > 1


def to_edge(point, a, b):
    seen = (point - a) / (b - a)
    return abs(seen.imag) * abs(b - a) if 0 < seen.real < 1 else min(abs(point - a), abs(point - b))


def to_outline(point, outline):
    """Negative inside."""
    nearest = min(to_edge(point, a, b) for a, b in outline)
    return -nearest if inside(point, outline) else nearest


def crosses(start, end, a, b):
    a, b = (a - start) / (end - start), (b - start) / (end - start)
    return a.imag * b.imag < 0 and 0 < a.real + (b.real - a.real) * a.imag / (a.imag - b.imag) < 1


def is_clear(start, end, outlines):
    if any(crosses(start, end, a, b) for outline in outlines for a, b in outline):
        return False
    return not any(inside((start + end) / 2, outline) for outline in outlines)


def rim(centre, radius, points):
    return [centre + cmath.rect(radius, 2 * cmath.pi * at / points) for at in range(points)]


def depth(board, mover, centre, other):
    """How far the mover's base, with its centre there, reaches into a model or terrain."""
    radius = disc(board, mover)[1]
    if other in board.pieces["terrain"]:
        return radius - to_outline(centre, edges(board, other))
    middle, reach = disc(board, other)
    return radius + reach - abs(middle - centre)
