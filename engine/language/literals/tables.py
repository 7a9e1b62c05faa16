"""Finds the type of a rule's table from its cells, and reads it."""

from collections.abc import Sequence

from engine import limits
from engine.content.models.scalars import TRUTHS
from engine.content.parsing.nodes import Fields, Items, Node, Scalar
from engine.language.ir.dice import is_dice
from engine.language.ir.terms import Const
from engine.language.ir.types import BOOL, INT, NOTHING, NUMBER, Choice, ListOf, Record, Table, Type, row
from engine.language.ir.values import Data
from engine.language.literals.scalars import number_in
from engine.problems import refusal

_PLAINLY_TRUTHS = ("true", "false", "yes", "no")


def read_table(name: Scalar, node: Node, rule: str, dice_columns: bool = False) -> Const:
    """With `dice_columns`, a column such as `1`, `D3`, `D6+1` has one type, so that its rows have too."""
    type_ = _maybe([node], rule, dice_columns)
    if type_ is None:
        message = f"The rows of table `{name}` differ in shape. Give each row the same keys."
        raise refusal("bad-table", message, name.place)
    if _cells(node) > limits.LIST_ITEMS // 3:
        message = f"Table `{name}` is past the limit of {limits.LIST_ITEMS // 3:,} cells. Split it."
        raise refusal("limit", message, name.place)
    return Const(_data(node, type_), type_)


def is_maybe(type_: Type) -> bool:
    """A cell of a list or record that may be unknown is held as a table of one, under the empty key."""
    return isinstance(type_, Table) and type_.key == NOTHING and type_.has_unknown


def _cells(node: Node) -> int:
    if isinstance(node, Scalar):
        return 1
    return sum(map(_cells, node.values() if isinstance(node, Fields) else node))


def _is_unknown(node: Node) -> bool:
    return isinstance(node, Scalar) and node.lower() == "unknown" and not node.quoted


def _maybe(nodes: Sequence[Node], rule: str, dice_columns: bool) -> Type | None:
    return _or_unknown(_common(nodes, rule, dice_columns), nodes, rule)


def _or_unknown(type_: Type | None, nodes: Sequence[Node], rule: str) -> Type | None:
    return Table(NOTHING, type_, rule, True) if type_ and any(map(_is_unknown, nodes)) else type_


def _scalars(scalars: Sequence[Scalar], as_text: bool) -> Type | None:
    numbers = [number_in(scalar) for scalar in scalars]
    if None not in numbers:
        return INT if all(isinstance(number, int) for number in numbers) else NUMBER
    if all(scalar.lower() in _PLAINLY_TRUTHS and not scalar.quoted for scalar in scalars):
        return BOOL
    mixed = any(number is not None for number in numbers) or any(
        s.lower() in ("true", "false") for s in scalars
    )
    return None if mixed and not as_text else Choice(tuple(dict.fromkeys(map(str, scalars))))


def _column(cells: Sequence[Node], rule: str, dice_columns: bool) -> Type | None:
    """Whole numbers may stand among dice, as in `1`, `D3` and `D6+1`, and are then words like them."""
    known = [each for each in cells if not _is_unknown(each)]
    dice = [each for each in known if isinstance(each, Scalar) and is_dice(each)]
    if dice_columns and dice and len(dice) == len(known):
        return _or_unknown(_scalars(dice, True), cells, rule)
    return _maybe(cells, rule, dice_columns)


def _common(nodes: Sequence[Node], rule: str, dice_columns: bool) -> Type | None:
    """The one type of all these nodes."""
    known = [node for node in nodes if not _is_unknown(node)]
    scalars = [node for node in known if isinstance(node, Scalar)]
    lists = [node for node in known if isinstance(node, Items)]
    mappings = [node for node in known if isinstance(node, Fields)]
    if not known:
        return NOTHING
    if len(scalars) == len(known):
        return _scalars(scalars, False)
    if len(lists) == len(known):
        if item := _maybe([each for items in lists for each in items], rule, dice_columns):
            return ListOf(item)
        if len(set(map(len, lists))) == 1:
            columns = [_maybe(column, rule, dice_columns) for column in zip(*lists, strict=True)]
            return row(*filter(None, columns)) if all(columns) else None
    if len(mappings) == len(known):
        cells = [cell for fields in mappings for cell in fields.values()]
        if cell_type := _common(cells, rule, dice_columns):
            keys = [key for fields in mappings for key in fields]
            key_type = _scalars(keys, True) or NOTHING
            return Table(key_type, cell_type, rule, any(map(_is_unknown, cells)))
        if all(fields.keys() == mappings[0].keys() for fields in mappings):
            named = {
                key: _column([fields[key] for fields in mappings], rule, dice_columns) for key in mappings[0]
            }
            if all(named.values()):
                return Record("table row", tuple((str(key), each) for key, each in named.items() if each))
    return None


def _data(node: Node, type_: Type) -> Data:
    if isinstance(type_, Table) and is_maybe(type_):
        return (("", _data(node, type_.cell)),)
    match node, type_:
        case Fields(), Table(key_type, cell):
            pairs = {}
            for key, each in node.items():
                data = _data(Scalar.at(key, key.place, True), key_type)
                if data in pairs:
                    raise refusal(
                        "bad-table", f"The key `{key}` means the same as an earlier one.", key.place
                    )
                pairs[data] = _data(each, cell)
            return tuple(pairs.items())
        case Fields(), Record(_, fields):
            return tuple(_data(node[Scalar(name)], each) for name, each in fields)
        case Items(), ListOf(item):
            return tuple(_data(each, item) for each in node)
        case Items(), Record(_, fields):
            return tuple(_data(each, of) for each, (_, of) in zip(node, fields, strict=True))
        case _:
            pass
    if _is_unknown(node):
        return None
    if isinstance(type_, Choice):
        return str(node)
    return TRUTHS[str(node).lower()] if type_ == BOOL else number_in(str(node))
