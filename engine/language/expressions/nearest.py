"""`nearest` and `furthest`, as the least of some (gap, piece) pairs. So a tie goes to the first id."""

import ast
from typing import TYPE_CHECKING

from engine.language.expressions.conversions import Mismatch, as_list, common, constant, field_of, text
from engine.language.ir import types as t
from engine.language.ir.terms import Each, If, Op, Term

if TYPE_CHECKING:
    from engine.language.expressions.type_checker import Typer


def nearest(typer: "Typer", node: ast.Call, name: str) -> Term:
    origin, listed = (typer.term(each) for each in node.args)
    with typer.at(node.args[1]):
        items, kind = as_list(listed)
    default = [typer.term(each.value) for each in node.keywords]
    if t.NOTHING in (origin.type, kind):  # The list is always empty, or a fault has been reported.
        return default[0] if default else Op("least", (items,), t.NOTHING)
    item = typer.local(kind)
    ends: list[Term] = []
    for end, arg in zip((origin, item), node.args, strict=True):
        if not (isinstance(end.type, t.Piece) or end.type == t.POINT):
            message = f"`{name}` measures between pieces or points, not {t.describe(end.type)}."
            raise typer.error(arg, f"{message} Write it like `{name}(shooter, enemies)`.")
        ends += [text(end.type.kind if isinstance(end.type, t.Piece) else "point"), end]
    pieces = [arg for arg, end in zip(node.args, ends[1::2], strict=True) if end.type != t.POINT]
    boards = {typer.board(arg) for arg in pieces or [node.func]}
    if len(boards) > 1:
        raise Mismatch("This mixes two boards. Write `before.` on both sides, or take a `.position`.")
    gap = Op("gap", (boards.pop(), *ends), t.NUMBER)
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
