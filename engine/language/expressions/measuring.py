"""Types the built-ins that measure on a board."""

import ast
from collections.abc import Iterable
from typing import TYPE_CHECKING

from engine import limits
from engine.language.boards.bases import SWOLLEN
from engine.language.expressions import accessors
from engine.language.expressions.conversions import (
    Mismatch,
    as_list,
    common,
    constant,
    field_of,
    fit,
    number,
    text,
)
from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.ir.terms import Each, If, Op, Term

if TYPE_CHECKING:
    from engine.language.expressions.type_checker import Typer


def one_of(typer: "Typer", arg: ast.expr, name: str, kinds: Iterable[t.Type]) -> Term:
    term = typer.term(arg)
    if term.type not in (*kinds, t.NOTHING):
        wanted = " or ".join(", ".join(map(t.describe, kinds)).rsplit(", ", 1))
        raise typer.error(arg, f"`{name}` takes {wanted}; {typer.quote(arg)} is {t.describe(term.type)}.")
    return term


def with_kind(term: Term) -> tuple[Term, Term]:
    """As the geometry takes a piece, a point or an area."""
    type_ = term.type
    if isinstance(type_, t.Record):
        return text(type_.name), term
    return text(type_.kind if isinstance(type_, t.Piece) else "model"), term


def board_of(typer: "Typer", node: ast.Call, terms: Iterable[Term]) -> Term:
    """The one board that the pieces among the first arguments stand on."""
    pieces = [arg for arg, term in zip(node.args, terms, strict=False) if t.mentions_pieces(term.type)]
    boards = {typer.board(arg) for arg in pieces or [node.func]}
    if len(boards) > 1:
        raise Mismatch("This mixes two boards. Write `before.` on both sides, or take a `.position`.")
    return boards.pop()


def measure(typer: "Typer", node: ast.Call, name: str) -> Term:
    kinds = (t.MODEL, t.UNIT, t.TERRAIN, t.POINT) if name == "gap" else (t.MODEL, t.UNIT)
    ends = [one_of(typer, arg, name, kinds) for arg in node.args]
    if nothing := [end for end in ends if end.type == t.NOTHING]:
        return nothing[0]
    arcs = [one_of(typer, each.value, "inside=", [t.AREAS["arc"]]) for each in node.keywords]
    if arcs and ends[1].type == t.TERRAIN:
        raise Mismatch("`inside=` measures to a model, a unit or a point, and not to terrain.")
    args = board_of(typer, node, ends), *with_kind(ends[0]), *with_kind(ends[1]), *arcs
    return Op(name, args, t.NUMBER if name == "gap" else t.BOOL)


def aim(board: Term, towards: Term) -> Term:
    if towards.type == t.MODEL:
        return accessors.position(board, towards)
    return fit(towards, t.POINT, "Where it goes, if not a model,")


def _swollen(board: Term, model: Term, inches: Term) -> Term:
    """Coming within some inches of a thing is meeting it with a base that much wider all round."""
    inches = fit(inches, t.NUMBER, "`within`", Input("within", t.NUMBER, "", min=0, max=limits.BOARD_INCHES))
    return Op("put", (board, text("model"), model, text(SWOLLEN), inches), t.BOARD)


def along(typer: "Typer", node: ast.Call, name: str) -> Term:
    board = typer.board(node)
    mover = typer.term(node.args[0], lambda term: fit(term, t.MODEL, "The mover"))
    if node.keywords:
        board = _swollen(board, mover, typer.term(node.keywords[0].value, number))
    towards = typer.term(node.args[1], lambda term: aim(board, term))
    args = board, mover, towards, typer.term(node.args[2], number)
    if name == "along":
        return Op(name, args, t.POINT)
    return Op(name, args, meetings(t.MODEL if name == "models_met" else t.TERRAIN))


def meetings(met: t.Piece) -> t.Type:
    return t.ListOf(
        t.Record(f"{met.kind} met", ((met.kind, met), ("enters", t.NUMBER), ("leaves", t.NUMBER)))
    )


def nearest(typer: "Typer", node: ast.Call, name: str) -> Term:
    """As the least of some (gap, piece) pairs, so a tie goes to the first id."""
    origin, listed = (typer.term(each) for each in node.args)
    with typer.at(node.args[1]):
        items, kind = as_list(listed)
    default = [typer.term(each.value) for each in node.keywords]
    if t.NOTHING in (origin.type, kind):  # The list is always empty, or a fault has been reported.
        return default[0] if default else Op("least", (items,), t.NOTHING)
    item = typer.local(kind)
    for end, arg in zip((origin, item), node.args, strict=True):
        if not (isinstance(end.type, t.Piece) or end.type == t.POINT):
            message = f"`{name}` measures between pieces or points, not {t.describe(end.type)}."
            raise typer.error(arg, f"{message} Write it like `{name}(shooter, enemies)`.")
    gap = Op("gap", (board_of(typer, node, (origin, item)), *with_kind(origin), *with_kind(item)), t.NUMBER)
    pair = Op(
        "list", (gap if name == "nearest" else Op("negate", (gap,), t.NUMBER), item), t.row(t.NUMBER, kind)
    )
    found = field_of(
        Op("least", (Each("list", item.name, items, None, pair, t.ListOf(pair.type)),), pair.type), 1
    )
    if not default:
        return found
    (found, instead), type_ = common([found, *default])
    return If(Op("==", (Op("len", (items,), t.INT), constant(0)), t.BOOL), instead, found, type_)
