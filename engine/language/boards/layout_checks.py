"""What can be wrong with where things stand on a board."""

from collections.abc import Iterator
from typing import NamedTuple

from engine import limits
from engine.language.boards import convex, plane
from engine.language.boards.bases import base_of
from engine.language.boards.board import Board, PieceFields
from engine.language.ir.json_values import format_value

OVERLAP = plane.TOUCH + 2e-6
"""A move may graze another base, and then its end is rounded. The board must still be valid."""


class LayoutProblem(NamedTuple):
    kind: str
    id: str
    code: str
    message: str


def layout_problems(board: Board) -> Iterator[LayoutProblem]:
    """At most one for each piece. A board that is past a limit is not looked at further."""
    if excess := list(_excesses(board)):
        yield from excess
        return
    yield from _overlaps(board)
    for id_, terrain in board.pieces["terrain"].items():
        if flaw := _flaw(plane.outline_of(terrain)):
            yield LayoutProblem("terrain", id_, "broken-polygon", f"The terrain `{id_}` {flaw}")


def out_of_bounds(kind: str, piece: PieceFields) -> str | None:
    """Why doubles could not measure this model or terrain to 0.001", if they could not."""
    most = limits.BOARD_INCHES
    points = piece["corners"] if kind == "terrain" else [(piece["x"], piece["y"])]
    if any(abs(plane.double(number)) > most for point in points for number in point):
        return f'The {kind} `{piece["id"]}` is past the limit of {most}" from x: 0, y: 0.'
    if kind == "model" and not isinstance(base := piece["base"], str) and not 0 < plane.double(base) <= most:
        return f"The base of `{piece['id']}` must be more than 0 mm and within the limit of {most} mm."
    return None


def _excesses(board: Board) -> Iterator[LayoutProblem]:
    models = list(board.pieces["model"])
    if len(models) > limits.BOARD_MODELS:
        message = f"The board has more models than the limit of {limits.BOARD_MODELS}."
        yield LayoutProblem("model", models[limits.BOARD_MODELS], "limit", message)
    corners = 0
    for id_, terrain in board.pieces["terrain"].items():
        corners += len(terrain["corners"])
        if corners > limits.BOARD_CORNERS:
            message = f"The board's terrain has more corners than the limit of {limits.BOARD_CORNERS}."
            yield LayoutProblem("terrain", id_, "limit", message)
            break
    for kind in ("model", "terrain"):
        for id_, piece in board.pieces[kind].items():
            if reason := out_of_bounds(kind, piece):
                yield LayoutProblem(kind, id_, "limit", reason)


def _overlaps(board: Board) -> Iterator[LayoutProblem]:
    placed: dict[str, convex.Convex] = {}
    for id_, model in board.pieces["model"].items():
        if not model["on_board"]:
            continue
        base = base_of(model)
        for other, its in placed.items():
            if convex.overlap(base, its, OVERLAP):
                reach = format_value(plane.rounded(base.radius + its.radius))
                message = f"The bases of `{id_}` and `{other}` overlap. " + (
                    "Move or turn one of them."
                    if base.extent or its.extent
                    else f'Put their centres at least {reach}" apart.'
                )
                yield LayoutProblem("model", id_, "overlapping-bases", message)
                break
        placed[id_] = base


def _flaw(outline: plane.Outline) -> str | None:
    if len(outline) < 3:
        return "has too few corners. Write at least three different ones."
    if all(abs(plane.turn(outline[0][0], *edge)) <= plane.NOISE for edge in outline):
        return "has no area: its corners are all in one line. Give it some width."
    for at, edge in enumerate(outline):
        for other in outline[at + 2 : len(outline) - (at == 0)]:
            if plane.distance(*plane.bridge(edge, other)) <= plane.NOISE:
                return "crosses or touches itself. Write its corners in order, going once around it."
    return None
