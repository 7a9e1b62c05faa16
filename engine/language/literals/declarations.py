"""Reads what inputs and records are declared to be."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from engine import limits
from engine.content.models import logic
from engine.content.parsing.nodes import Scalar
from engine.language.expressions.parser import check_name
from engine.language.index import Index
from engine.language.ir import types as t
from engine.language.ir.inputs import CARD_ID, Input
from engine.language.literals.decks import card_names, deck_input
from engine.language.literals.literal_reader import Literals
from engine.language.literals.scalars import read_number
from engine.language.wording.values import label_for
from engine.problems import refusal, suggestion

_SIMPLE: dict[str, t.Type] = {"int": t.INT, "number": t.NUMBER, "bool": t.BOOL, "text": t.TEXT}
_PIECES = {piece.kind: piece for piece in (t.MODEL, t.UNIT, t.TERRAIN)}
_OTHERS = ("choice", "set", "list", "board", "point")
_OTHER_WORDS = {"yes/no": "bool", "string": "text", "float": "number", "decimal": "number", "enum": "choice"}
_OTHER_WORDS |= {"blast": "circle", "template": "circle", "flame": "cone", "beam": "line"}
_KEYS = {
    "min": ("int", "number", "list", "set", "deck"),
    "max": ("int", "number", "list", "set", "deck"),
    "unit": ("int", "number"),
    "suffix": ("int", "number"),
    "none": ("int", "number"),
    "of": ("choice", "set", "deck"),
    "labels": ("choice", "set", "deck"),
    "items": ("list",),
}


def _inches(name: str) -> Input:
    return Input(name, t.NUMBER, name, min=-limits.BOARD_INCHES, max=limits.BOARD_INCHES, unit="inches")


_POINT = Input("point", t.POINT, "Point", fields={"x": _inches("x"), "y": _inches("y")})
_FACING = Input("facing", t.NUMBER, "Facing in degrees", default=0, min=-360, max=360)
_OF_AREAS = {
    **_POINT.fields,
    "facing": _FACING,
    "angle": Input("angle", t.NUMBER, "Angle in degrees", min=0, max=360),
    **{name: replace(_inches(name), label=name.title(), min=0) for name in ("diameter", "length", "width")},
}
_ID = Input("id", t.TEXT, "Name")
BUILT_IN: Mapping[str, tuple[Input, ...]] = {
    "model": (
        _ID,
        _inches("x"),
        _inches("y"),
        Input("base", t.NUMBER, "Base", min=1, max=limits.BASE_MM, unit="mm", shaped=True),
        Input("on_board", t.BOOL, "On the board", default=True, advanced=True),
    ),
    "unit": (_ID, Input("side", t.TEXT, "Side")),
    "terrain": (
        _ID,
        Input("corners", t.ListOf(t.POINT), "Corners", items=_POINT),
        Input("blocks_sight", t.BOOL, "Blocks sight", default=False),
    ),
}
DERIVED: Mapping[str, Mapping[str, t.Type]] = {
    "model": {"unit": t.UNIT, "side": t.TEXT, "position": t.POINT},
    "unit": {"models": t.ListOf(t.MODEL)},
    "terrain": {},
}


class Declarations:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._records = index.edition.info.records
        self._of_cards = set(map(index.edition.info.record_of, index.edition.info.kinds))
        self._within: list[str] = []
        self.literals = Literals(index)

    def has_record(self, name: str) -> bool:
        return name == "point" or (name in self._records and name not in _PIECES)

    def record(self, name: str) -> Input:
        """A declared record, `point`, or what an editor may write on one kind of piece."""
        return _POINT if name == "point" else self._index.remember(("record", name), lambda: self._read(name))

    def _read(self, name: str) -> Input:
        fields = {each.name: each for each in BUILT_IN.get(name, ())}
        own = {CARD_ID: Input(CARD_ID, t.TEXT, "Card", default="")} if name in self._of_cards else {}
        self._within.append(name)
        try:
            for key, written in self._records.get(Scalar(name), {}).items():
                if (name, key) == ("unit", "side"):
                    if written.type != "choice":
                        message = "Declare the sides as a choice: `side: {type: choice, of: [red, blue]}`."
                        raise refusal("bad-input", message, written.type.place)
                elif key in (*fields, *own, *DERIVED.get(name, ()), "like") or written.type == "board":
                    message = f"`{key}` cannot be a field of `{name}`: the name or the type is built in."
                    raise refusal("bad-input", message, key.place)
                fields[str(key)] = self.input(key, written)
        finally:
            self._within.pop()
        if name == "model":  # A game's own `facing` comes first, and only one in degrees can turn a shape.
            facing = fields.setdefault("facing", replace(_FACING, advanced=True, sparse=True))
            fields["base"] = replace(fields["base"], shaped=facing.type in (t.INT, t.NUMBER))
        fields |= own
        type_ = t.Record(str(name), tuple((key, each.type) for key, each in fields.items()))
        if t.size(type_) > limits.TYPE_PARTS:
            message = (
                f"Record `{name}` is past the limit of {limits.TYPE_PARTS} fields, counting nested ones."
            )
            raise refusal("limit", message, key.place)
        return Input(str(name), type_, label_for(name), fields=fields)

    def readable(self, kind: str) -> dict[str, t.Type]:
        """The fields that an expression may read of a piece. A model is on its unit's side."""
        fields = {**{name: each.type for name, each in self.record(kind).fields.items()}, **DERIVED[kind]}
        return fields | {"side": self.record("unit").fields["side"].type} if kind == "model" else fields

    def card_fields(self, record: str) -> dict[str, Input]:
        """The fields that describe a card, without those that only say where a piece stands."""
        fields = self.record(record).fields
        placing = {each.name for each in BUILT_IN.get(record, ())} - {"base", "blocks_sight"}
        return {
            name: each for name, each in fields.items() if name not in (CARD_ID, *placing) and not each.sparse
        }

    def check_record(self, name: Scalar) -> None:
        check_name(name)
        if name in _SIMPLE or name in _OTHERS:
            raise refusal("bad-name", f"`{name}` is a built-in type. Choose another name.", name.place)
        self.record(name)

    def board(self) -> Input:
        return Input("board", t.BOARD, "Board", fields={kind: self.record(kind) for kind in _PIECES})

    def input(
        self, name: Scalar, written: logic.Input, beside: Mapping[Scalar, logic.Input] | None = None
    ) -> Input:
        """`beside` holds all the inputs of its procedure."""
        check_name(name)
        if other := written.other_than:
            peers = [key for key, each in (beside or {}).items() if each.type == written.type and key != name]
            if written.type not in _PIECES or other not in peers:
                message = "`other_than` must name another input of the procedure, for the same kind of piece."
                raise refusal("bad-input", message + suggestion(other, peers), other.place)
        for key, kinds in _KEYS.items():
            if getattr(written, key) and written.type not in kinds and written.type in self._kinds():
                message = f"`{key}` does not go with type `{written.type}`, only with {' or '.join(kinds)}."
                raise refusal("bad-input", message, written.type.place)
        declared = replace(
            self._shape(name, written),
            name=str(name),
            label=str(written.label or label_for(name)),
            help=written.help and str(written.help),
            min=_bound(written.min, written),
            max=_bound(written.max, written),
            unit=written.unit,
            suffix=written.suffix and str(written.suffix),
            none=_bound(written.none, written),
            advanced=written.advanced,
            other_than=other and str(other),
        )
        if declared.min is not None and declared.max is not None and declared.min > declared.max:
            raise refusal("bad-input", f"`{name}` has a `min` above its `max`. Swap them.", name.place)
        if (none := declared.none) is not None:
            least, most = declared.min, declared.max
            declared = replace(
                declared,
                min=None if least is None else min(least, none),
                max=None if most is None else max(most, none),
            )
        if written.default is None:
            return declared
        return replace(declared, default=self.literals.read(written.default, declared))

    def _kinds(self) -> list[str]:
        return [*_SIMPLE, *_PIECES, *_OTHERS, "dice", "deck", *t.AREAS, *self._records]

    def _shape(self, name: Scalar, written: logic.Input) -> Input:
        kind = written.type
        if simple := _SIMPLE.get(kind) or _PIECES.get(kind):  # type: ignore[call-overload]
            return Input(name, simple, "")
        labels = {str(option): str(label) for option, label in written.labels.items()}
        if kind == "dice" and not self.has_record(kind):  # A game's own record of either name comes first.
            return Input(name, t.DICE, "")
        if kind == "deck" and not self.has_record(kind):
            return deck_input(name, _choice(written, card_names(written)), labels)
        if kind in t.AREAS and not self.has_record(kind):
            return Input(
                name, t.AREAS[kind], "", fields={key: _OF_AREAS[key] for key, _ in t.AREAS[kind].fields}
            )
        if kind in ("choice", "set"):
            choice = _choice(written, written.of)
            return Input(name, choice if kind == "choice" else t.ListOf(choice, True), "", labels=labels)
        if kind == "list":
            if written.items is None or written.items.type == "board":
                message = "A list needs `items` of any type but `board`, as in `items: {type: int}`."
                raise refusal("bad-input", message, kind.place)
            items = self.input(name, written.items)
            return Input(name, t.ListOf(items.type), "", items=items)
        if kind == "board":
            return self.board()
        if not self.has_record(kind):
            meant = _OTHER_WORDS.get(kind.lower(), kind)
            message = f"There is no type `{kind}`.{suggestion(meant, self._kinds())}"
            raise self._index.unknown("bad-input", kind, message, kind.place)
        if kind in self._within or len(self._within) > limits.READ_DEPTH:
            raise refusal("cycle", f"Record `{kind}` holds itself. Take this field out.", kind.place)
        return self.record(kind)


def _bound(written: Scalar | None, of: logic.Input) -> int | Fraction | None:
    if written is None:
        return None
    bound = read_number(written, "A bound", of.unit)
    if of.type != "number" and not isinstance(bound, int):
        raise refusal("bad-input", f"A bound of type `{of.type}` must be a whole number.", written.place)
    return bound


def _choice(written: logic.Input, options: tuple[Scalar, ...]) -> t.Choice:
    if not options:
        raise refusal("bad-input", f"A {written.type} needs options: `of: [near, far]`.", written.type.place)
    seen: set[str] = set()
    for option in options:
        if option in seen:
            raise refusal("bad-input", f"The option `{option}` is there twice. Take one out.", option.place)
        seen.add(option)
    for option in written.labels:
        if option not in seen:
            raise refusal(
                "not-an-option", f"`{option}` is not an option.{suggestion(option, seen)}", option.place
            )
    return t.Choice(tuple(map(str, options)))
