"""Every operation that an `Op` may name. Both runtimes implement exactly these.

Arguments arrive with the right types: a yes/no has gone through `int` before any arithmetic. An
operation is *total* if it cannot refuse or end the run as open, so that a pass may drop or move it.
"""

from engine.language.ir.terms import Term
from engine.language.ir.types import ListOf, Record, Table

TOTAL = {
    "int": "(yes/no) -> 0 or 1",
    "not": "(yes/no)",
    "negate": "(number)",
    "abs": "(number)",
    "floor": "(number)",
    "ceil": "(number)",
    "==": "(a, b) of one type, compared by value all the way down",
    "!=": "(a, b)",
    "<": "(a, b): numbers, text by code point, lists and records item by item",
    "<=": "(a, b)",
    ">": "(a, b)",
    ">=": "(a, b)",
    "min": "(a, b, ...), ordered as by <",
    "max": "(a, b, ...)",
    "in": "(item, list)",
    "len": "(list)",
    "field": "(record, constant position)",
    "with_field": "(record, constant position, value) -> a changed copy",
    "keys": "(table) -> its keys, in the order written",
    "sorted": "(list)",
    "reversed": "(list)",
    "zip": "(list, ...) -> rows, as many as the shortest has",
    "pieces": "(board, kind) -> ids, in the order written; no model off the board, nor a unit without one",
}

PARTIAL = {
    "+": "(number, number); every result of arithmetic is held to NUMBER_DIGITS, above and below the line",
    "-": "(number, number)",
    "*": "(number, number)",
    "/": "(number, number), exact",
    "//": "(number, number), rounding down",
    "%": "(number, number), with the sign of the divisor",
    "signed": "(number) -> the number; one that is only a bound must settle its sign. See `plan/finite.py`",
    "quotient": "(number, whole number above 0) -> as `//`, of a number that may be only a bound",
    "capped": "(number) -> the number, or from the run's cap up only that it is at least the cap",
    "list": "(item, ...) -> a list or a record; held to LIST_ITEMS, counting the items of its items",
    "join": "(list, list); held likewise",
    "index": "(list, whole number), from the end if negative",
    "with_index": "(list, whole number, value) -> a changed copy",
    "slice": "(list, start, stop, step), as in Python; a part left out is the constant None",
    "range": "(start, stop, step)",
    "least": "(list) or (list, what an empty one gives)",
    "greatest": "(list) or (list, what an empty one gives)",
    "cell": "(table, key, the table's rule) -> the cell; ends the run as open at that rule if unknown",
    "text": "(value, ...) -> the values as a reader sees them, joined",
    "localize": "(value) -> as `text`, but in the reader's language. Only a translated text has it",
    "add_to_dice": "(dice, whole number) -> the dice with that much more added to them",
    "within": "(number, least or None, most or None, must be whole, what it is) -> the number",
    "among": "(text, options, what it is) -> the text",
    "piece": "(board, kind, id) -> the id; refused if the board has no such piece",
    "get": "(board, kind, id, field); a unit's `models` are those on the board",
    "put": "(board, kind, id, field, value) -> a changed copy of the board",
    "gap": "(board, kind, id, kind, id, arc?) -> inches between two pieces; kind `point` takes a point",
    "in_area": "(board, kind, id, kind, area or terrain, `touches`, `wholly_within` or `centre_in`)",
    "aimed": "(board, kind, id, point) -> the x, y and facing of a cone or a line from there",
    "ahead_of": "(board, point, degrees, inches) -> the point that far from it in that direction",
    "bearing": "(board, point, point) -> degrees from 0 to below 360",
    "in_sight": "(board, kind, id, kind, id) for models and units",
    "models_met": "(board, model, point, inches) -> (model, enters, leaves) records, nearest first",
    "terrain_met": "(board, model, point, inches) -> (terrain, enters, leaves) records, nearest first",
    "along": "(board, model, point, inches) -> where its centre would be; negative inches lead away",
    "moved": "(board, model, point, inches) -> the board with the model there",
}

WALKS_ITS_LISTS = {"==", "!=", "<", "<=", ">", ">=", "in", "min", "max", "least", "greatest"}
WALKS_ITS_LISTS |= {"sorted", "reversed", "slice", "keys", "text", "localize", "with_index"}

MEASURES = (
    "gap",
    "in_sight",
    "models_met",
    "terrain_met",
    "along",
    "in_area",
    "aimed",
    "ahead_of",
    "bearing",
)
"""Geometry that only looks at the board, and is slow enough for its result to be remembered."""

ON_BOARD = frozenset({"model field on_board"})
PLACES = frozenset({"model field x", "model field y", "model field facing"})
BOARD_READS = {
    **dict.fromkeys((*MEASURES, "moved"), PLACES | ON_BOARD),
    "in_sight": PLACES | ON_BOARD | {"terrain field blocks_sight"},
    "pieces": ON_BOARD,
    **dict.fromkeys(("piece", "get", "put"), frozenset[str]()),
}
"""For each operation on a board, the fields that steps can change and that it reads without naming them."""


def holds_more(term: Term) -> bool:
    return isinstance(term.type, ListOf | Record | Table)
