"""A board as a value: it never changes, so states that hold equal boards merge."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Literal, Self, cast, overload

from engine.language.ir.types import Type
from engine.language.ir.values import Data, Number


class PieceFields(Mapping[str, Data]):
    """For the type checker alone: what the fields hold that every game's pieces have."""

    @overload
    def __getitem__(self, field: Literal["id", "unit", "side"]) -> str: ...
    @overload
    def __getitem__(self, field: Literal["x", "y"]) -> Number: ...
    @overload
    def __getitem__(self, field: Literal["base"]) -> Number | str: ...
    @overload
    def __getitem__(self, field: Literal["models"]) -> tuple[str, ...]: ...
    @overload
    def __getitem__(self, field: Literal["corners"]) -> tuple[tuple[Number, Number], ...]: ...
    @overload
    def __getitem__(self, field: str) -> Data: ...
    @abstractmethod
    def __getitem__(self, field: str) -> Data: ...


class Board:
    """`pieces[kind][id][field]`, for the kinds `model`, `unit` and `terrain`, in the order written.

    A model has `id`, `x`, `y`, `base`, `facing`, `on_board`, `unit` and `side`; a unit `id`, `side` and
    `models` (ids); terrain `id`, `corners` (points) and `blocks_sight`. A game declares the rest.
    `types[kind][field]` is needed only to write the board out again. A field that it lacks is a
    number, and is written only if it is not 0.
    """

    __slots__ = ("_hash", "pieces", "types")

    def __init__(
        self,
        pieces: Mapping[str, Mapping[str, Mapping[str, Data]]],
        types: Mapping[str, Mapping[str, Type]] | None = None,
    ) -> None:
        self.pieces = cast("Mapping[str, Mapping[str, PieceFields]]", pieces)
        self.types = types or {}
        self._hash: int | None = None

    def changed(self, kind: str, id_: str, /, **fields: Data) -> Self:
        others = self.pieces[kind]
        return type(self)({**self.pieces, kind: {**others, id_: {**others[id_], **fields}}}, self.types)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.pieces == other.pieces

    def __hash__(self) -> int:
        if self._hash is None:
            every = (piece for kind in self.pieces.values() for piece in kind.values())
            self._hash = hash(tuple(tuple(piece.values()) for piece in every))
        return self._hash

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.pieces, self.types)  # A hash does not hold in another process.


def as_board(value: Data) -> Board:
    assert isinstance(value, Board), value
    return value
