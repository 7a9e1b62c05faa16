"""Reads what is written under `given`, `default` and `expect`, as the type that is wanted there."""

from collections.abc import Mapping, Set
from typing import Any

from engine import limits
from engine.content.models.entries import Card, Preset
from engine.content.models.game_info import GameInfo
from engine.content.models.scalars import yes_or_no
from engine.content.parsing.nodes import Fields, Items, Node, Scalar
from engine.language.boards.bases import is_shape, read_shape, small_base
from engine.language.boards.board_literals import read_board
from engine.language.index import Index, Same
from engine.language.ir import types as t
from engine.language.ir.inputs import CARD_ID, Input
from engine.language.ir.json_values import format_value
from engine.language.ir.values import Data, Number
from engine.language.literals.decks import counted_out
from engine.language.literals.scalars import read_dice, read_number
from engine.problems import Problem, RuleproofError, refusal, suggestion

LIKE = Scalar("like")
_DASHES = ("-", "–", "—")


def what_it_gives(entry: Card | Preset, info: GameInfo) -> tuple[Scalar, Node]:
    """What it is for, and its values. To the engine, a card is a preset that also gives its own id."""
    if isinstance(entry, Preset):
        return entry.for_, entry.given
    given = Fields({**entry.fields, Scalar.at(CARD_ID, entry.id.place): entry.id})
    given.place = entry.place
    return info.record_of(entry.kind_), given


def as_node(value: Any, depth: int = 0) -> Node:
    """A Python value, as if it had been written in a file."""
    if isinstance(value, Scalar | Items | Fields):
        return value
    if depth > limits.NESTING:
        raise refusal("limit", f"What is given nests past the limit of {limits.NESTING} levels.")
    if isinstance(value, int):
        if abs(value) >= 10**limits.NUMBER_DIGITS:
            raise refusal("limit", f"A number is past the limit of {limits.NUMBER_DIGITS} digits.")
    elif isinstance(value, Mapping):
        return Fields({Scalar(key): as_node(each, depth + 1) for key, each in value.items()})
    elif isinstance(value, list | tuple | Set):
        return Items(as_node(each, depth + 1) for each in value)
    return Scalar(str(value).lower() if isinstance(value, bool) else value)


def any_of(name: str, type_: t.Type) -> Input:
    """Accepts whatever could be compared with a value of this type."""
    match type_:
        case t.ListOf(item, False):
            return Input(name, type_, name, items=any_of(name, item))
        case t.Record(_, fields):
            return Input(name, type_, name, fields={key: any_of(key, each) for key, each in fields})
        case t.Choice(_, False) | t.Basic("nothing"):
            return Input(name, t.TEXT, name)
        case _:
            return Input(name, t.NUMBER if type_ == t.INT else type_, name)


class Literals:
    def __init__(self, index: Index) -> None:
        self._index = index
        self.warnings: set[Problem] = set()
        """About what it has read from files. What editions share is read by only one of them."""

    def read(self, node: Node, wanted: Input) -> Data:
        """A piece's id stays a located scalar, since only the whole situation shows if it exists."""
        type_, what = wanted.type, f"`{wanted.name}`"
        if type_ == t.BOARD:
            if not wanted.fields:
                raise refusal("bad-value", "Compare a board's parts, such as `model('a').x`.", node.place)
            return self._index.remember(("board", Same(node)), lambda: read_board(self, node, wanted))
        if (wanted.name, wanted.unit) == ("base", "mm") and node.place.file and (small := small_base(node)):
            self.warnings.add(small)
        if wanted.shaped and is_shape(node):
            return read_shape(node)
        if isinstance(type_, t.ListOf):
            return self._list(node, wanted, type_)
        if isinstance(type_, t.Record):
            return self._record(node, wanted, type_)
        if not isinstance(node, Scalar) or isinstance(type_, t.Table):
            raise refusal(
                "bad-value", f"{what} must be {t.describe(type_)}, written as one value.", node.place
            )
        if type_ == t.BOOL:
            return yes_or_no(node, Scalar.at(wanted.name, node.place))
        if type_ == t.DICE:
            return read_dice(node, what)
        if t.is_numeric(type_):
            if wanted.none is not None and node in _DASHES:
                return wanted.none
            bare = Scalar.at(node.removesuffix(wanted.suffix), node.place) if wanted.suffix else node
            number = read_number(bare, what, wanted.unit)
            if type_ == t.INT and not isinstance(number, int):
                raise refusal("bad-value", f"{what} must be a whole number, not {node}.", node.place)
            _check_range(number, wanted, f"{what} is {node}", node)
            return number
        if isinstance(type_, t.Choice) and node not in type_.options:
            message = f"`{node}` is not an option of {what}.{suggestion(node, type_.options)}"
            raise refusal("not-an-option", message, node.place)
        if len(node) > limits.TEXT_LENGTH:
            raise refusal(
                "limit", f"{what} is past the limit of {limits.TEXT_LENGTH:,} characters.", node.place
            )
        if (
            wanted.name == CARD_ID
            and node
            and self._index.edition.info.kinds
            and not self._index.find(node, Card)
        ):
            raise self._index.missing(node, Preset, Card)
        return node if isinstance(type_, t.Piece) else str(node)

    def _list(self, node: Node, wanted: Input, type_: t.ListOf) -> Data:
        if isinstance(node, Fields) and wanted.cards and wanted.items:
            node, absent = counted_out(node)
            for card in absent:
                self.read(card, wanted.items)
        if isinstance(node, Fields):
            raise refusal("bad-value", f"`{wanted.name}` must be a list: `[first, second]`.", node.place)
        items = [node] if isinstance(node, Scalar) else node
        options = type_.item.options if isinstance(type_.item, t.Choice) else ()
        if isinstance(node, Scalar) and node.lower() in ("", "~", "none", "null") and node not in options:
            raise refusal("bad-value", f"For no `{wanted.name}` at all, write `[]`.", node.place)
        if isinstance(node, Scalar) and "," in node and node not in options and type_.item != t.TEXT:
            raise refusal(
                "bad-value", f"Put the items of `{wanted.name}` in brackets: `[{node}]`.", node.place
            )
        if len(items) > limits.LIST_ITEMS:
            raise refusal("limit", f"This list is past the limit of {limits.LIST_ITEMS:,} items.", node.place)
        _check_range(len(items), wanted, f"`{wanted.name}` has {len(items)} items", node)
        values = [self.read(item, wanted.items or Input(wanted.name, type_.item, "")) for item in items]
        if type_.unordered and isinstance(type_.item, t.Choice):
            if len(set(values)) < len(values):
                raise refusal(
                    "bad-value", f"`{wanted.name}` lists an option twice. Take one out.", node.place
                )
            values.sort(key=type_.item.options.index)
        return tuple(values)

    def _record(self, node: Node, wanted: Input, type_: t.Record) -> Data:
        if isinstance(node, Items) and type_.name in ("", "point", "table row"):
            if len(node) != len(type_.fields):
                raise refusal(
                    "bad-value", f"Write {len(type_.fields)} values here, not {len(node)}.", node.place
                )
            return tuple(
                self.read(item, each) for item, each in zip(node, wanted.fields.values(), strict=True)
            )
        return tuple(
            self.fields(self.expanded(node, type_.name), wanted.fields, f"this {type_.name}").values()
        )

    def fields(
        self, written: Fields, wanted: Mapping[str, Input], owner: str, partial: bool = False
    ) -> dict[str, Data]:
        """Each wanted field, from what is written or else its default; with `partial`, only the written."""
        values, errors = {}, []
        for key in written:
            if key not in wanted:
                message = f"`{key}` is not a field or input of {owner}.{suggestion(key, wanted)}"
                errors.append(self._index.unknown("unknown-input", key, message, key.place))
        for name, field in wanted.items():
            try:
                node = written.get(Scalar(name))
                if node is None and partial:
                    continue
                if node is None and field.default is None and not errors:
                    message = f"`{name}` has no default, so {owner} must be given it."
                    raise refusal("missing-input", message, written.place)
                values[name] = field.default if node is None else self.read(node, field)
            except RuleproofError as error:
                errors.append(error)
        if errors:
            raise RuleproofError(*(problem for error in errors for problem in error.problems))
        return values

    def layers(self, node: Node, for_: str) -> list[Fields]:
        """The presets or cards that this is `like`, the most distant first, and then itself."""
        layers: list[Fields] = []
        seen: list[str] = []
        while True:
            if isinstance(node, Items):
                message = f"Write this {for_} as `{{field: value}}`, or as a preset's id."
                raise refusal("bad-value", message, node.place)
            layer = Fields({} if isinstance(node, Scalar) else node)
            layer.place = node.place
            like = node if isinstance(node, Scalar) else layer.pop(LIKE, None)
            layers.insert(0, layer)
            if like is None:
                return layers
            if not isinstance(like, Scalar):
                raise refusal("bad-value", "`like` takes the id of one preset.", like.place)
            if like in seen or len(seen) > limits.READ_DEPTH:
                raise refusal("cycle", f"Preset `{like}` is like itself. Take a `like` out.", like.place)
            seen.append(like)
            info = self._index.edition.info
            if not (entry := self._index.find(like, Preset) or self._index.find(like, Card)):
                raise self._index.missing(like, Preset, *([Card] if info.kinds else []))
            its_for, node = what_it_gives(entry, info)
            if its_for != for_:
                noun = entry.kind.capitalize()
                message = f"{noun} `{like}` is for `{its_for}`, but one for `{for_}` is needed here."
                raise refusal("bad-value", message, like.place)

    def expanded(self, node: Node, for_: str) -> Fields:
        merged = Fields(pair for layer in self.layers(node, for_) for pair in layer.items())
        merged.place = node.place
        return merged


def _check_range(number: Number, wanted: Input, found: str, node: Node) -> None:
    least, most = wanted.min, wanted.max
    if (least is not None and number < least) or (most is not None and number > most):
        if least is None or most is None:
            allowed = f"at most {format_value(most)}" if least is None else f"at least {format_value(least)}"
        else:
            allowed = f"from {format_value(least)} to {format_value(most)}"
        raise refusal("out-of-range", f"{found}, which is out of range. Write {allowed}.", node.place)
