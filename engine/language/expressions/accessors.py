"""Reads and writes the parts of things: `table[key]`, `list[0]`, `record.field`, `model.x`."""

import ast
from typing import TYPE_CHECKING

from engine.language.expressions.comparisons import check_options
from engine.language.expressions.conversions import (
    THE_BOARD,
    Mismatch,
    constant,
    field_of,
    fit,
    number,
    text,
    widen,
)
from engine.language.ir import types as t
from engine.language.ir.terms import Const, Op, Term, values_in
from engine.problems import suggestion

if TYPE_CHECKING:
    from engine.language.expressions.type_checker import Typer

_ON_A_BOARD = {"models": t.MODEL, "units": t.UNIT, "terrain": t.TERRAIN}
_FIXED = ("id", "unit", "side", "models", "corners", "base", "position")


def is_before(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id == "before"


def is_as_given(typer: "Typer", node: ast.expr) -> bool:
    """Whether the pieces that this stands for are those of the board as it was given."""
    match node:
        case ast.Name(name):
            return name in typer.as_given
        case ast.Attribute(owner) | ast.Subscript(owner) | ast.Call(ast.Attribute(owner)):
            return is_as_given(typer, owner)
        case ast.Call(ast.Name("model" | "unit" | "terrain")):
            return False
        case _:
            pass
    if any(isinstance(each, ast.Name) and each.id in typer.as_given for each in ast.walk(node)):
        raise Mismatch("This could mean either board. Wrap the piece: `before.model(...)` or `model(...)`.")
    return False


def position(board: Term, model: Term) -> Term:
    parts = (Op("get", (board, text("model"), model, text(axis)), t.NUMBER) for axis in "xy")
    return Op("list", tuple(parts), t.POINT)


def _no_field(owner: str, field: str, fields: list[str]) -> Mismatch:
    return Mismatch(f"{owner} has no `{field}`.{suggestion(field, fields)}", "unknown-field")


def attribute(typer: "Typer", node: ast.Attribute) -> Term:
    if is_before(node.value):
        return typer.scope.as_given(typer, node.attr)
    owner, field = typer.term(node.value), node.attr
    match owner.type:
        case t.Basic("nothing"):
            return owner
        case t.Basic("board"):
            if field not in _ON_A_BOARD:
                raise _no_field("A board", field, list(_ON_A_BOARD))
            return Op("pieces", (owner, text(_ON_A_BOARD[field].kind)), t.ListOf(_ON_A_BOARD[field]))
        case t.Piece(kind):
            fields = typer.scope.declarations.readable(kind)
            if field not in fields:
                raise _no_field(f"A {kind}", field, list(fields))
            if kind == "model" and field == "position":
                return position(typer.board(node), owner)
            return Op("get", (typer.board(node), text(kind), owner, text(field)), fields[field])
        case t.Record() | t.Table(t.Choice()):
            return _named_part(typer, node, owner, field)
        case _:
            raise Mismatch(f"{typer.quote(node.value)} is {t.describe(owner.type)}, which has no `{field}`.")


def _named_part(typer: "Typer", node: ast.Attribute | ast.Subscript, owner: Term, field: str) -> Term:
    match owner.type:
        case t.Table(t.Choice(names), cell, rule):
            if field in names:
                return Op("cell", (owner, text(field), text(rule)), cell)
        case t.Record(_, fields):
            names = tuple(name for name, _ in fields)
            if field in names:
                return field_of(owner, names.index(field))
        case _:
            pass
    raise _no_field(typer.quote(node.value), field, list(names))


def subscript(typer: "Typer", node: ast.Subscript) -> Term:
    owner = typer.term(node.value)
    if owner.type == t.NOTHING:
        return owner
    if isinstance(node.slice, ast.Slice):
        if not isinstance(owner.type, t.ListOf):
            raise Mismatch(f"Only a list can be sliced, and this is {t.describe(owner.type)}.")
        ends = (node.slice.lower, node.slice.upper, node.slice.step)
        args = (typer.term(end, number) if end else constant(None) for end in ends)
        return Op("slice", (owner, *args), t.ListOf(owner.type.item))
    if isinstance(owner.type, t.ListOf):
        return Op("index", (owner, typer.term(node.slice, number)), owner.type.item)
    key = typer.term(node.slice)
    match owner.type, key:
        case t.Table() as table, _:
            return _cell(typer, node, owner, table, key)
        case t.Record("", fields), Const(int() as at) if -len(fields) <= at < len(fields):
            return field_of(owner, at % len(fields))
        case t.Record(), Const(value):
            return _named_part(typer, node, owner, str(value))
        case t.Record("table row", fields), _ if all(t.can_be_dice(each) for _, each in fields):
            return _dice_cell(typer, node, owner, key)
        case t.Record(), _:
            raise Mismatch(
                f"The parts of {typer.quote(node.value)} are not all numbers or all words, so one cannot be "
                "looked up. Mend the odd cell (an unknown one is `unknown`), or name the part outright."
            )
        case _:
            raise Mismatch(f"{typer.quote(node.value)} is {t.describe(owner.type)}, which has no items.")


def _dice_cell(typer: "Typer", node: ast.Subscript, row: Term, key: Term) -> Term:
    """Looks up a row whose cells are whole numbers and dice, as a table of dice."""
    assert isinstance(row.type, t.Record)
    names = tuple(name for name, _ in row.type.fields)
    table = t.Table(t.Choice(names), t.DICE, next((each.rule for each in values_in(row)), ""))
    cells = [widen(field_of(row, at), t.DICE) for at in range(len(names))]
    pairs = (Op("list", pair, t.row(t.TEXT, t.DICE)) for pair in zip(map(text, names), cells, strict=True))
    key = Op("text", (key,), t.TEXT) if t.is_numeric(key.type) else key
    return _cell(typer, node, Op("list", tuple(pairs), table), table, key)


def _cell(typer: "Typer", node: ast.Subscript, owner: Term, table: t.Table, key: Term) -> Term:
    if t.join(table.key, key.type) is None or (table.key == t.BOOL and key.type not in (t.BOOL, t.NOTHING)):
        raise Mismatch(f"The keys of this table are {t.describe(table.key)}, not {t.describe(key.type)}.")
    check_options(typer, node.slice, table.key, typer.quote(node.value))
    if isinstance(table.key, t.Choice) and isinstance(key.type, t.Choice) and key.type.declared:
        spare = [each for each in table.key.options if each not in key.type.options]
        lacking = [each for each in key.type.options if each not in table.key.options]
        if spare and lacking:
            raise Mismatch(
                f"The table has no `{lacking[0]}`, which {typer.quote(node.slice)} can be. "
                f"Is its key `{spare[0]}` misspelt?",
                "no-such-cell",
            )
    return Op("cell", (owner, widen(key, table.key), text(table.rule)), table.cell)


def written(path: Term, value: Term) -> tuple[Term, Term]:
    """For `set: {path: value}`: the variable at the root of the path, and what it becomes."""
    if not isinstance(path, Op):
        return path, value
    match path.name, path.args:
        case "get", (_, Const(kind), _, Const(field)):
            if field in _FIXED:
                raise Mismatch(f"A {kind}'s `{field}` cannot be set. Declare a field of the game's own.")
            return THE_BOARD, Op("put", (*path.args, value), t.BOARD)
        case "field" | "index", (owner, at):
            return written(owner, Op(f"with_{path.name}", (owner, at, value), owner.type))
        case _:
            pass
    raise Mismatch("This cannot be set. Set a variable, a field or an item; a `move` step moves a model.")


def fitted(path: Term, value: Term, label: str) -> Term:
    return value if path.type == t.NOTHING else fit(value, path.type, f"`{label}`")
