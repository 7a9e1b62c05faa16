"""Carries a situation over to another version of its procedure, whose inputs may differ."""

from collections.abc import Mapping

from engine.language.boards.board import Board, as_board
from engine.language.ir import types as t
from engine.language.ir.dice import as_dice, is_dice
from engine.language.ir.inputs import Input, field_types
from engine.language.ir.values import Data, as_number, as_row
from engine.language.literals.declarations import DERIVED
from engine.language.literals.scalars import simplest
from engine.verify.situations.boundary_hints import Hints
from engine.verify.situations.values import Values, allows, item_of


class _Incompatible(Exception):
    pass


def renamed_inputs(source: Mapping[str, Input], target: Mapping[str, Input]) -> dict[str, str]:
    """For each input that only the target has, one that only the source has, of the same label and type."""
    gone = {(each.label, each.type): name for name, each in source.items() if name not in target}
    return {
        name: gone.pop((each.label, each.type))
        for name, each in target.items()
        if name not in source and (each.label, each.type) in gone
    }


def migrate_inputs(
    given: Mapping[str, Data], source: Mapping[str, Input], target: Mapping[str, Input]
) -> dict[str, Data] | None:
    """None if the target does not take it. What only the target has takes its default."""
    if names := renamed_inputs(source, target):
        given = {**given, **{now: given[was] for now, was in names.items()}}
        source = {**source, **{now: source[was] for now, was in names.items()}}
    try:
        return _fields(given, source, target)
    except _Incompatible:
        return None


def _fields(
    given: Mapping[str, Data], source: Mapping[str, Input], target: Mapping[str, Input]
) -> dict[str, Data]:
    return {
        name: _value(given[name], source[name], wanted) if name in source else _usual(wanted)
        for name, wanted in target.items()
    }


def _usual(wanted: Input) -> Data:
    if wanted.default is None and (wanted.type == t.BOARD or t.mentions_pieces(wanted.type)):
        raise _Incompatible
    return Values(Hints()).usual(wanted)


def _value(value: Data, source: Input, target: Input) -> Data:
    match source.type, target.type:
        case _ if source is target or (source.shaped and target.shaped and isinstance(value, str)):
            return value
        case t.Basic("board"), t.Basic("board"):
            return _board(as_board(value), source, target)
        case t.Record(), t.Record():
            named = dict(zip(source.fields, as_row(value), strict=True))
            return tuple(_fields(named, source.fields, target.fields).values())
        case t.ListOf(), t.ListOf() if allows(target, len(as_row(value))):
            return tuple(_value(each, item_of(source), item_of(target)) for each in as_row(value))
        case t.Basic("int" | "number"), t.Basic("int" | "number" as kind) if not isinstance(value, str):
            if allows(target, number := as_number(value)) and (kind == "number" or number.denominator == 1):
                return simplest(number)
        case t.Choice() | t.Basic("text"), t.Choice(options) if value in options:
            return value
        case t.Basic("int") | t.Choice(), t.Basic("dice") if is_dice(str(value)):
            return str(as_dice(value))
        case t.Choice(), t.Basic("text"):
            return value
        case t.Basic() | t.Piece(), _ if source.type == target.type and not source.shaped:
            return value
    raise _Incompatible


def _board(board: Board, source: Input, target: Input) -> Board:
    pieces = {
        kind: {
            id_: _fields(piece, source.fields[kind].fields, target.fields[kind].fields)
            | {name: piece[name] for name in DERIVED[kind] if name in piece}
            for id_, piece in those.items()
        }
        for kind, those in board.pieces.items()
    }
    return Board(pieces, field_types(target))
