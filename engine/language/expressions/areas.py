"""Types the built-ins that make an area, ask what lies in one, or take a bearing."""

import ast
from collections.abc import Iterable
from typing import TYPE_CHECKING

from engine.language.expressions import accessors
from engine.language.expressions.conversions import Mismatch, constant, field_of, fit, number, text
from engine.language.ir import types as t
from engine.language.ir.terms import Op, Term

if TYPE_CHECKING:
    from engine.language.expressions.type_checker import Typer

ARCS = {"front_arc": 0, "left_arc": 90, "rear_arc": 180, "right_arc": 270}
_PLACES = (t.MODEL, t.POINT)


def one_of(typer: "Typer", arg: ast.expr, name: str, kinds: Iterable[t.Type]) -> Term:
    term = typer.term(arg)
    if term.type not in (*kinds, t.NOTHING):
        wanted = " or ".join(", ".join(map(t.describe, kinds)).rsplit(", ", 1))
        raise typer.error(arg, f"`{name}` takes {wanted}; {typer.quote(arg)} is {t.describe(term.type)}.")
    return term


def with_kind(term: Term) -> tuple[Term, Term]:
    """As the geometry takes a piece, a point or an area."""
    type_ = term.type
    return text(
        type_.kind if isinstance(type_, t.Piece) else type_.name if isinstance(type_, t.Record) else "model"
    ), term


def board_of(typer: "Typer", node: ast.Call, terms: Iterable[Term]) -> Term:
    """The one board that the pieces among the first arguments stand on."""
    pieces = [arg for arg, term in zip(node.args, terms, strict=False) if isinstance(term.type, t.Piece)]
    boards = {typer.board(arg) for arg in pieces or [node.func]}
    if len(boards) > 1:
        raise Mismatch("This mixes two boards. Write `before.` on both sides, or take a `.position`.")
    return boards.pop()


def _point(typer: "Typer", arg: ast.expr, name: str) -> Term:
    term = one_of(typer, arg, name, _PLACES)
    return term if term.type == t.POINT else accessors.position(typer.board(arg), term)


def area(typer: "Typer", node: ast.Call, name: str) -> Term:
    """A circle, a cone or a line."""
    if name == "circle":
        start, sizes = _point(typer, node.args[0], name), node.args[1:]
    else:
        origin, sizes = one_of(typer, node.args[0], name, _PLACES), node.args[2:]
        args = board_of(typer, node, [origin]), *with_kind(origin), _point(typer, node.args[1], name)
        start = Op("aimed", args, t.row(t.NUMBER, t.NUMBER, t.NUMBER))
    placing = (field_of(start, at) for at in range(len(node.args) - len(sizes) + 1))
    return Op("list", (*placing, *(typer.term(each, number) for each in sizes)), t.AREAS[name])


def arc(typer: "Typer", node: ast.Call, name: str) -> Term:
    model = typer.term(node.args[0], lambda term: fit(term, t.MODEL, "What has the arc"))
    if not t.is_numeric(facing := typer.scope.declarations.record("model").fields["facing"].type):
        raise Mismatch("An arc needs a model's `facing` to be a number of degrees. Declare it as one.")
    board, given = typer.board(node.args[0]), [typer.term(each, number) for each in node.args[1:]]
    x, y, ahead = (
        Op("get", (board, text("model"), model, text(key)), of)
        for key, of in (("x", t.NUMBER), ("y", t.NUMBER), ("facing", facing))
    )
    turn = constant(ARCS[name]) if name in ARCS else given[1]
    middle = Op("+", (number(ahead), turn), t.NUMBER)
    return Op("list", (x, y, middle, given[0] if given else constant(90)), t.AREAS["arc"])


def in_area(typer: "Typer", node: ast.Call, name: str) -> Term:
    thing = one_of(typer, node.args[0], name, _PLACES if name == "centre_in" else (*_PLACES, t.UNIT))
    where = one_of(typer, node.args[1], name, (*t.AREAS.values(), t.TERRAIN))
    board = board_of(typer, node, (thing, where))
    return Op("in_area", (board, *with_kind(thing), *with_kind(where), text(name)), t.BOOL)


def bearing(typer: "Typer", node: ast.Call, name: str) -> Term:
    return Op(name, (typer.board(node.func), *(_point(typer, arg, name) for arg in node.args)), t.NUMBER)
