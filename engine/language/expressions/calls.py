"""Types a call: of a rule's value, of a record, or of a built-in."""

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from engine.language.expressions import accessors, areas, measuring
from engine.language.expressions.conversions import (
    Mismatch,
    as_list,
    common,
    constant,
    fit,
    number,
    text,
    truth,
)
from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.ir.terms import Const, Each, If, Local, Op, Term
from engine.problems import suggestion

if TYPE_CHECKING:
    from engine.language.expressions.type_checker import Typer


def call(typer: "Typer", node: ast.Call) -> Term:
    match node.func:
        case ast.Attribute(owner, "model" | "unit" | "terrain" as name) if accessors.is_before(owner):
            return _piece(typer, node, name)
        case ast.Name(name):
            pass
        case _:
            raise Mismatch(
                "This is not part of the expression language. Call a name: `len(items)`.", "syntax"
            )
    scope = typer.scope
    if scope.index.rules_that("defines", name) and name not in typer.locals:
        _keywords(node, ())
        args = tuple(typer.term(arg) for arg in node.args)
        for arg, term in zip(node.args, args, strict=True):
            if t.mentions_pieces(term.type) and accessors.is_as_given(typer, arg):
                raise Mismatch(
                    f"`{name}` reads the board as the run ends, so it cannot take a piece from `before`."
                )
        return scope.read(typer, node, name, args)
    if name in typer.locals or scope.hides(name):
        raise Mismatch(f"`{name}` is a variable here, which hides anything else of that name. Rename it.")
    if scope.declarations.has_record(name):
        return _record(typer, node, name)
    if name not in _BUILT_INS:
        hint = _OTHER_WORDS.get(name) or suggestion(name, [*_BUILT_INS, *scope.index.names("defines")])
        raise scope.unknown(typer, node, name, f"There is no value or built-in `{name}`.{hint}")
    return built_in(typer, node, name)


def built_in(typer: "Typer", node: ast.Call, name: str) -> Term:
    typed, usage = _BUILT_INS[name]
    least, most = usage.count(",") + 1 - usage.count("?"), 99 if "..." in usage else usage.count(",") + 1
    if not least <= len(node.args) <= most:
        raise Mismatch(how_to_call(name))
    _keywords(node, _KEYWORDS.get(name, ()))
    return typed(typer, node, name)


def how_to_call(name: str) -> str:
    """A sentence, or none if it is no built-in."""
    if name not in _BUILT_INS:
        return ""
    return f"Write it as `{name}({_BUILT_INS[name][1].replace('?', '')})`.{_ALSO.get(name, '')}"


def _keywords(node: ast.Call, allowed: tuple[str, ...]) -> None:
    names = [each.arg or "**" for each in node.keywords]
    for at, name in enumerate(names):
        if name not in allowed or name in names[:at]:
            raise Mismatch(f"This cannot take `{name}=` here.{suggestion(name, allowed)}")


def _record(typer: "Typer", node: ast.Call, name: str) -> Term:
    record = typer.scope.declarations.record(name)
    if len(node.args) > len(record.fields):
        raise Mismatch(f"A `{name}` has only {len(record.fields)} fields.")
    _keywords(node, tuple(record.fields)[len(node.args) :])
    given = dict(zip(record.fields, node.args, strict=False)) | {k.arg or "": k.value for k in node.keywords}
    values = []
    for key, field in record.fields.items():
        if key in given:
            with typer.at(given[key]):
                values.append(fit(typer.term(given[key]), field.type, f"`{key}`"))
        elif field.default is None:
            raise Mismatch(f"A `{name}` needs its `{key}`. Add `{key}=...`.")
        else:
            values.append(Const(field.default, field.type))
    return Op("list", tuple(values), record.type)


def _items(typer: "Typer", node: ast.expr) -> tuple[Term, t.Type]:
    with typer.at(node):
        return as_list(typer.term(node))


def _extreme(typer: "Typer", node: ast.Call, name: str) -> Term:
    default = [typer.term(each.value) for each in node.keywords]
    if len(node.args) > 1 and not default:
        terms, type_ = common([typer.term(arg) for arg in node.args])
        return Op(name, tuple(terms), type_)
    if len(node.args) > 1:
        raise Mismatch(f"`default=` goes with one list: `{name}(items, default=0)`.")
    items, item = _items(typer, node.args[0])
    (_, *default), type_ = common([Local("c", item), *default])
    (items, _), _ = common([items, Const((), t.ListOf(type_))])
    return Op("least" if name == "min" else "greatest", (items, *default), type_)


def _rounding(typer: "Typer", node: ast.Call, name: str) -> Term:
    operand = typer.term(node.args[0], number)
    return Op(name, (operand,), operand.type if name == "abs" else t.INT)


def _length(typer: "Typer", node: ast.Call, name: str) -> Term:
    return Op("len", (_items(typer, node.args[0])[0],), t.INT)


def _fold(typer: "Typer", node: ast.Call, name: str) -> Term:
    fold: Literal["sum", "any", "all"] = "sum" if name == "sum" else "any" if name == "any" else "all"
    (arg,) = node.args
    if isinstance(arg, ast.GeneratorExp | ast.ListComp):
        return typer.comprehension(arg, fold)
    items, item_type = _items(typer, arg)
    local = typer.local(item_type)
    try:
        item = number(local) if name == "sum" else truth(local)
    except Mismatch:
        needed = "numbers" if name == "sum" else "yes or no"
        raise Mismatch(f"`{name}` needs a list of {needed}, not {t.describe(items.type)}.") from None
    type_ = t.BOOL if name != "sum" else t.NUMBER if item.type == t.NUMBER else t.INT
    return Each(fold, local.name, items, None, item, type_)


def _sorted(typer: "Typer", node: ast.Call, name: str) -> Term:
    items, item = _items(typer, node.args[0])
    rising = Op("sorted", (items,), t.ListOf(item))
    if not node.keywords:
        return rising
    reverse, falling = typer.term(node.keywords[0].value, truth), Op("reversed", (rising,), rising.type)
    if isinstance(reverse, Const):
        return falling if reverse.value else rising
    return If(reverse, falling, rising, rising.type)


def _zip(typer: "Typer", node: ast.Call, name: str) -> Term:
    lists = [_items(typer, arg) for arg in node.args]
    return Op("zip", tuple(items for items, _ in lists), t.ListOf(t.row(*(item for _, item in lists))))


def _range(typer: "Typer", node: ast.Call, name: str) -> Term:
    args = [typer.term(arg, number) for arg in node.args]
    ends = [constant(0), *args] if len(args) == 1 else args
    return Op("range", (*ends, constant(1))[:3], t.ListOf(t.INT))


def copies(typer: "Typer", items: Term, times: Term) -> Term:
    """A list, so many times over."""
    times = fit(number(times), t.INT, "The number of copies", Input("copies", t.INT, "", min=0))
    turns = Op("range", (constant(0), times, constant(1)), t.ListOf(t.INT))
    type_ = t.ListOf(items.type.item) if isinstance(items.type, t.ListOf) else items.type
    return Each("concat", typer.local(t.INT).name, turns, None, items, type_)


def _cards(typer: "Typer", node: ast.Call, name: str) -> Term:
    """A table of counts, as a list that has each key so many times."""
    table = typer.term(node.args[0])
    if table.type == t.NOTHING:
        return table
    if not isinstance(table.type, t.Table) or table.type.cell != t.INT:
        raise Mismatch("This needs a table with a whole number for each card, like `{land: 24, spell: 36}`.")
    card = typer.local(table.type.key)
    count = Op("cell", (table, card, text(table.type.rule)), t.INT)
    alike = copies(typer, Op("list", (card,), t.ListOf(card.type)), count)
    return Each("concat", card.name, as_list(table)[0], None, alike, alike.type)


def _piece(typer: "Typer", node: ast.Call, name: str) -> Term:
    if len(node.args) != 1 or node.keywords:
        raise Mismatch(f"Write it as `{name}('an-id')`.")
    id_ = typer.term(node.args[0], lambda term: fit(term, t.TEXT, "An id"))
    kind = {"model": t.MODEL, "unit": t.UNIT, "terrain": t.TERRAIN}[name]
    return Op("piece", (typer.board(node), text(name), id_), kind)


_WITHIN = " For a range from a base, write `touches(a, aura(b, 6))` or `wholly_within(a, aura(b, 6))`."
_ALSO = {"wholly_within": _WITHIN, "touches": _WITHIN}
_OTHER_WORDS = {
    **dict.fromkeys(("flank_arc", "side_arc"), " Test `left_arc(model)` and `right_arc(model)` in turn."),
    "within": _WITHIN,
    "closest": " Did you mean `nearest`?",
    "distance": " Did you mean `gap`?",
}
"""Players' words, for which the nearest spelling would be the wrong built-in."""
_KEYWORDS = {
    **dict.fromkeys(("min", "max", "nearest", "furthest"), ("default",)),
    "sorted": ("reverse",),
    "models_met": ("within",),
    "gap": ("inside",),
}
_BUILT_INS: dict[str, tuple[Callable[["Typer", ast.Call, str], Term], str]] = {
    **dict.fromkeys(("min", "max"), (_extreme, "a, b?, ...?")),
    **dict.fromkeys(("abs", "floor", "ceil"), (_rounding, "number")),
    **dict.fromkeys(("sum", "any", "all"), (_fold, "items")),
    "len": (_length, "items"),
    "cards_in": (_cards, "table"),
    "sorted": (_sorted, "items"),
    "zip": (_zip, "items, others?, ...?"),
    "range": (_range, "start?, stop, step?"),
    **dict.fromkeys(("model", "unit", "terrain"), (_piece, "id")),
    **dict.fromkeys(("gap", "in_sight"), (measuring.measure, "a, b")),
    **dict.fromkeys(("nearest", "furthest"), (measuring.nearest, "piece, others")),
    **dict.fromkeys(("models_met", "terrain_met", "along"), (measuring.along, "mover, towards, inches")),
    "circle": (areas.area, "centre, diameter"),
    "cone": (areas.area, "start, towards, length, angle"),
    "line": (areas.area, "start, towards, length, width"),
    "arc": (areas.arc, "model, angle, turn"),
    **dict.fromkeys(areas.ARCS, (areas.arc, "model, angle?")),
    **dict.fromkeys(("touches", "wholly_within", "centre_in"), (areas.in_area, "model, area")),
    "aura": (areas.aura, "model, inches"),
    "ahead_of": (areas.ahead_of, "model, inches"),
    "bearing": (areas.bearing, "a, b"),
}
