"""Types the built-ins that make an area, ask what lies in one, or take a bearing."""

import ast
from typing import TYPE_CHECKING

from engine import limits
from engine.language.expressions import accessors
from engine.language.expressions.conversions import Mismatch, constant, field_of, number, text
from engine.language.expressions.measuring import board_of, one_of, with_kind
from engine.language.ir import types as t
from engine.language.ir.terms import Const, Op, Term
from engine.language.ir.values import as_number

if TYPE_CHECKING:
    from engine.language.expressions.type_checker import Typer

ARCS = {"front_arc": 0, "left_arc": 90, "rear_arc": 180, "right_arc": 270}
_PLACES = (t.MODEL, t.POINT)


def _point(typer: "Typer", arg: ast.expr, name: str) -> Term:
    term = one_of(typer, arg, name, _PLACES)
    return term if term.type == t.POINT else accessors.position(typer.board(arg), term)


def _size(typer: "Typer", arg: ast.expr, field: str) -> Term:
    """One that is written as a number is checked now, as no example may reach it."""
    term, most = typer.term(arg, number), 360 if field == "angle" else limits.BOARD_INCHES
    if isinstance(term, Const) and term.value is not None and not 0 <= as_number(term.value) <= most:
        message = f"The {field} is {typer.quote(arg)}, which is out of range. Write from 0 to {most:,}."
        raise typer.error(arg, message, "out-of-range")
    return term


def area(typer: "Typer", node: ast.Call, name: str) -> Term:
    """A circle, a cone or a line."""
    if name == "circle":
        start, sizes = _point(typer, node.args[0], name), node.args[1:]
    else:
        origin, sizes = one_of(typer, node.args[0], name, _PLACES), node.args[2:]
        args = board_of(typer, node, [origin]), *with_kind(origin), _point(typer, node.args[1], name)
        start = Op("aimed", args, t.row(t.NUMBER, t.NUMBER, t.NUMBER))
    placing = (field_of(start, at) for at in range(len(node.args) - len(sizes) + 1))
    fields = t.AREAS[name].fields[-len(sizes) :]
    spread = (_size(typer, each, field) for each, (field, _) in zip(sizes, fields, strict=True))
    return Op("list", (*placing, *spread), t.AREAS[name])


def aura(typer: "Typer", node: ast.Call, name: str) -> Term:
    model = one_of(typer, node.args[0], name, [t.MODEL])
    return Op("list", (model, _size(typer, node.args[1], "range")), t.AURA)


def _stance(typer: "Typer", arg: ast.expr, name: str) -> tuple[Term, Term, Term]:
    """A model's x, y and facing."""
    model = one_of(typer, arg, name, [t.MODEL])
    if not t.is_numeric(facing := typer.scope.declarations.record("model").fields["facing"].type):
        raise Mismatch(f"`{name}` needs a model's `facing` to be a number of degrees. Declare it as one.")
    x, y, ahead = (
        Op("get", (typer.board(arg), text("model"), model, text(key)), of)
        for key, of in (("x", t.NUMBER), ("y", t.NUMBER), ("facing", facing))
    )
    return x, y, number(ahead)


def ahead_of(typer: "Typer", node: ast.Call, name: str) -> Term:
    x, y, ahead = _stance(typer, node.args[0], name)
    inches = typer.term(node.args[1], number)
    return Op(name, (typer.board(node.args[0]), Op("list", (x, y), t.POINT), ahead, inches), t.POINT)


def arc(typer: "Typer", node: ast.Call, name: str) -> Term:
    x, y, ahead = _stance(typer, node.args[0], name)
    angle = _size(typer, node.args[1], "angle") if node.args[1:] else constant(90)
    turn = constant(ARCS[name]) if name in ARCS else typer.term(node.args[2], number)
    middle = Op("+", (ahead, turn), t.NUMBER)
    return Op("list", (x, y, middle, angle), t.AREAS["arc"])


def in_area(typer: "Typer", node: ast.Call, name: str) -> Term:
    thing = one_of(typer, node.args[0], name, _PLACES if name == "centre_in" else (*_PLACES, t.UNIT))
    where = one_of(typer, node.args[1], name, (*t.AREAS.values(), t.AURA, t.TERRAIN))
    board = board_of(typer, node, (thing, where))
    return Op("in_area", (board, *with_kind(thing), *with_kind(where), text(name)), t.BOOL)


def bearing(typer: "Typer", node: ast.Call, name: str) -> Term:
    return Op(name, (typer.board(node.func), *(_point(typer, arg, name) for arg in node.args)), t.NUMBER)
