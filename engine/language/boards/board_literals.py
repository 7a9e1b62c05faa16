"""Reads a board as it is written, through the presets that it is `like`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from engine import limits
from engine.content.parsing.nodes import Fields, Node, Scalar
from engine.language.boards.board import Board
from engine.language.boards.layout_checks import layout_problems
from engine.language.ir import types as t
from engine.language.ir.inputs import Input, field_types
from engine.language.ir.values import Data, as_row
from engine.problems import Problem, RuleproofError, refusal, suggestion

if TYPE_CHECKING:
    from engine.language.literals.literal_reader import Literals

_KEYS = ("like", "without", "change", "units", "models", "terrain")
_ID, _MODELS = Scalar("id"), Scalar("models")


def _items(node: Node | None, key: str) -> list[Node]:
    if isinstance(node, Fields):
        raise refusal("bad-value", f"`{key}` must be a list. Start each item with `- `.", node.place)
    return [node] if isinstance(node, Scalar) else list(node or ())


class _Draft:
    """The pieces as written so far, by kind and id."""

    def __init__(self, literals: "Literals") -> None:
        self.literals = literals
        self.pieces: dict[str, dict[str, Fields]] = {"model": {}, "unit": {}, "terrain": {}}
        self.unit_of: dict[str, str] = {}

    def add(self, kind: str, written: Fields) -> str:
        id_ = written.get(_ID)
        if not isinstance(id_, Scalar) or not id_.strip():
            raise refusal("missing-input", f"This {kind} has no id. Add `id: a-name`.", written.place)
        if earlier := self.pieces[kind].get(id_):
            where = f", at {earlier.place}" if earlier.place.file else ""
            message = f"The board already has a {kind} `{id_}`{where}. Give this one another id."
            raise refusal("duplicate-piece", message, id_.place)
        if len(self.pieces[kind]) >= limits.BOARD_MODELS:
            raise refusal("limit", f"The board is past the limit of {limits.BOARD_MODELS} pieces.", id_.place)
        self.pieces[kind][str(id_)] = written
        return str(id_)

    def named(self, id_: Node) -> list[tuple[str, Fields]]:
        found = [
            (kind, each[id_]) for kind, each in self.pieces.items() if isinstance(id_, Scalar) and id_ in each
        ]
        if not found:
            hint = suggestion(str(id_), (key for each in self.pieces.values() for key in each))
            raise refusal("no-such-piece", f"The board has no piece `{id_}`.{hint}", id_.place)
        return found

    def apply(self, layer: Fields, wanted: Input) -> None:
        for key in layer:
            if key not in _KEYS:
                raise refusal("unknown-key", f"A board has no `{key}`.{suggestion(key, _KEYS)}", key.place)
        part = {str(key): node for key, node in layer.items()}
        for id_ in _items(part.get("without"), "without"):
            self._remove(id_)
        changes = part.get("change", Fields())
        if not isinstance(changes, Fields):
            raise refusal("bad-value", "Write `change` as `{a-piece: {x: 3}}`.", changes.place)
        for id_, change in changes.items():
            self._change(id_, change, wanted)
        for node in _items(part.get("units"), "units"):
            unit = self.literals.expanded(node, "unit")
            models = _items(unit.pop(_MODELS, None), "models")
            unit_id = self.add("unit", unit)
            if not models:
                raise refusal("missing-input", f"Unit `{unit_id}` has no `models`. Add one.", unit.place)
            for model in models:
                self.unit_of[self.add("model", self.literals.expanded(model, "model"))] = unit_id
        for node in _items(part.get("models"), "models"):
            self._add_lone(self.literals.expanded(node, "model"), wanted)
        for node in _items(part.get("terrain"), "terrain"):
            self.add("terrain", self.literals.expanded(node, "terrain"))

    def _add_lone(self, model: Fields, wanted: Input) -> None:
        id_ = self.add("model", model)
        own = [
            key
            for key in model
            if key in wanted.fields["unit"].fields and key not in wanted.fields["model"].fields
        ]
        unit = Fields({_ID: model[_ID], **{key: model.pop(key) for key in own}})
        unit.place = model.place
        self.unit_of[id_] = self.add("unit", unit)

    def _remove(self, id_: Node) -> None:
        for kind, _ in self.named(id_):
            del self.pieces[kind][str(id_)]
        models, units = self.pieces["model"], self.pieces["unit"]
        for model in [model for model in models if self.unit_of[model] not in units]:
            del models[model]
        for unit in units.keys() - {self.unit_of[model] for model in models}:
            del units[unit]

    def _change(self, id_: Scalar, change: Node, wanted: Input) -> None:
        """A lone model shares its id with its unit, so each field goes to whichever has it."""
        found = self.named(id_)
        for key, node in self.literals.expanded(change, found[0][0]).items():
            if key == _ID:
                raise refusal(
                    "bad-value", "An id cannot be changed. Use `without`, and add a piece.", key.place
                )
            written = next((each for kind, each in found if key in wanted.fields[kind].fields), found[0][1])
            written[key] = node
            written.place = id_.place


def _fields_for(written: Fields, fields: Mapping[str, Input]) -> Mapping[str, Input]:
    """A program may name sides of its own, as it could before any were declared. `Blue` is only a slip."""
    side, wanted = written.get(Scalar("side")), fields.get("side")
    if not (wanted and isinstance(wanted.type, t.Choice) and isinstance(side, Scalar)) or side.place.file:
        return fields
    is_declared = side.casefold() in map(str.casefold, wanted.type.options)
    return fields if is_declared else {**fields, "side": replace(wanted, type=t.TEXT)}


def read_board(literals: "Literals", node: Node, wanted: Input) -> Board:
    draft = _Draft(literals)
    for layer in literals.layers(node, "board"):
        draft.apply(layer, wanted)
    pieces = {
        kind: {
            id_: literals.fields(written, _fields_for(written, wanted.fields[kind].fields), f"{kind} `{id_}`")
            for id_, written in draft.pieces[kind].items()
        }
        for kind in draft.pieces
    }
    for unit in pieces["unit"].values():
        unit["models"] = ()
    for id_, model in pieces["model"].items():
        unit = pieces["unit"][draft.unit_of[id_]]
        model.update(unit=unit["id"], side=unit["side"])
        unit["models"] = (*as_row(unit["models"]), id_)
    types = field_types(wanted)
    board = Board(pieces, types)
    problems = [
        Problem(code, message, draft.pieces[kind][id_].place)
        for kind, id_, code, message in layout_problems(board)
    ]
    for kind, every in pieces.items():
        for key in (key for key, type_ in types[kind].items() if t.mentions_pieces(type_)):
            for piece in every.values():
                problems += absent_pieces(piece[key], types[kind][key], board)
    if problems:
        raise RuleproofError(*problems)
    return board


def absent_pieces(value: Data, type_: t.Type, board: Board) -> Iterator[Problem]:
    """A problem for each id in the value that the board lacks."""
    match type_:
        case t.Piece(kind) if value not in board.pieces[kind]:
            assert isinstance(value, Scalar)
            hint = suggestion(value, board.pieces[kind])
            yield Problem("no-such-piece", f"The board has no {kind} `{value}`.{hint}", value.place)
        case t.ListOf(item):
            for each in as_row(value):
                yield from absent_pieces(each, item, board)
        case t.Record(_, fields):
            for each, (_, of) in zip(as_row(value), fields, strict=True):
                yield from absent_pieces(each, of, board)
        case _:
            pass
