"""What a run did on its board, in inches: the facts that a picture and its words both tell."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from engine import trace

MM_PER_INCH = 25.4
COLOURS = ("red", "blue", "green", "yellow")


@dataclass(frozen=True)
class Model:
    """`colour` numbers its side. `removed` says that the run took it off the board, at `end`."""

    id: str
    unit: str
    side: str
    colour: int
    base: float
    start: trace.Point
    end: trace.Point
    removed: bool
    facing: float | None
    end_facing: float | None

    @property
    def radius(self) -> float:
        return self.base / MM_PER_INCH / 2


@dataclass(frozen=True)
class Terrain:
    id: str
    corners: tuple[trace.Point, ...]
    blocks_sight: bool


@dataclass(frozen=True)
class Role:
    """An input that names a piece: its `name` and `label`, and the piece's `kind` and `id`."""

    name: str
    label: str
    kind: str
    id: str

    @property
    def brief(self) -> str:
        """A long label would crowd the board, so the input's name stands in for it."""
        return self.label if len(self.label) <= 12 else self.name.replace("_", " ")


@dataclass(frozen=True)
class Scene:
    models: tuple[Model, ...]
    terrain: tuple[Terrain, ...]
    lines: tuple[trace.Measurement, ...]
    roles: tuple[Role, ...]

    def role_of(self, kind: str, id_: str) -> str:
        return ", ".join(role.brief for role in self.roles if (role.kind, role.id) == (kind, id_))


def read_scene(
    description: Mapping[str, Any], given: Mapping[str, Any], replay: trace.Replay | None
) -> Scene:
    """With no replay, as when an example holds for every roll, the board is drawn as it was given."""
    board = given[description["board"]]
    final = {model["id"]: model for _, _, model in _models(replay.board if replay else board)}
    standing = [each for each in _models(board) if each[2]["on_board"]]
    colours = _colours([side for _, side, _ in standing])
    models = [_model(unit, side, colours[side], model, final[model["id"]]) for unit, side, model in standing]
    terrain = [
        Terrain(piece["id"], tuple(map(_point, piece["corners"])), piece["blocks_sight"])
        for piece in board["terrain"]
    ]
    roles = [
        Role(each["name"], each["label"], each["type"], given[each["name"]])
        for each in description["inputs"]
        if each["type"] in ("model", "unit", "terrain")
    ]
    return Scene(tuple(models), tuple(terrain), _deciding(replay), tuple(roles))


def inches(length: trace.Json) -> str:
    """A length to the 0.001" that the engine measures to, with no trailing zeros."""
    return f"{round(_number(length), 3) + 0:.3f}".rstrip("0").rstrip(".")


def _number(plain: trace.Json) -> float:
    return float(Fraction(plain))


def _point(plain: trace.Json) -> trace.Point:
    x, y = (plain["x"], plain["y"]) if isinstance(plain, Mapping) else plain
    return _number(x), _number(y)


def _models(board: Mapping[str, Any]) -> Iterator[tuple[str, str, Mapping[str, Any]]]:
    return ((unit["id"], unit["side"], model) for unit in board["units"] for model in unit["models"])


def _model(unit: str, side: str, colour: int, given: Mapping[str, Any], last: Mapping[str, Any]) -> Model:
    base, places, facings = (
        _number(given["base"]),
        (_point(given), _point(last)),
        (_facing(given), _facing(last)),
    )
    return Model(given["id"], unit, side, colour, base, *places, not last["on_board"], *facings)


def _facing(model: Mapping[str, Any]) -> float | None:
    """A game may use the name for something that is no angle."""
    try:
        return _number(model["facing"])
    except (KeyError, TypeError, ValueError):
        return None


def _colours(sides: list[str]) -> dict[str, int]:
    """A side that is named after a colour has it, and the others share out the rest."""
    names = list(dict.fromkeys(sides))
    spare = [at for at, colour in enumerate(COLOURS) if colour not in names] or [0]
    others = [name for name in names if name not in COLOURS]
    return {
        name: COLOURS.index(name) if name in COLOURS else spare[others.index(name) % len(spare)]
        for name in names
    }


def _deciding(replay: trace.Replay | None) -> tuple[trace.Measurement, ...]:
    """Each line that the run spoke of, once, whichever end it was measured from."""
    lines: dict[object, trace.Measurement] = {}
    for step in replay.trace if replay else ():
        for line in step.measurements:
            if line.shown:
                ends = (tuple(line.start), tuple(line.end))
                lines.setdefault((line.kind, ends if line.kind == "move" else frozenset(ends)), line)
    return tuple(lines.values())
