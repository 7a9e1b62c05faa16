"""Lays a scene out in pixels. x runs to the right and y runs up, as on graph paper."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine import trace
from site_builder.pictures.labels import Box, Label, Labeller
from site_builder.pictures.lines import Line, lay_out
from site_builder.pictures.scene import Model, Scene

WIDTH = 340
TALLEST = 340
MARGIN = 32
LARGEST_SCALE = 40
"""Pixels to the inch, so that one model alone does not fill the picture."""
GRID_INCHES = (1, 2, 3, 6, 12, 60, 600, 6000)


@dataclass(frozen=True)
class Base:
    """`state` is `stands`, `left` for where a model stood before it moved, or `removed`."""

    model: Model
    centre: trace.Point
    radius: float
    state: str
    facing: float | None
    mark: str


@dataclass(frozen=True)
class Frame:
    """The part of the board in view. `origin` is the pixel of the board's own (0, 0)."""

    width: int
    height: int
    scale: float
    origin: trace.Point

    def __call__(self, point: trace.Point) -> trace.Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] - point[1] * self.scale

    @property
    def square(self) -> int:
        return next((size for size in GRID_INCHES if size * self.scale >= 14), GRID_INCHES[-1])

    def grid(self, axis: int) -> list[float]:
        step, length = self.square * self.scale, (self.width, self.height)[axis]
        first = self.origin[axis] % step
        return [first + at * step for at in range(int((length - first) // step) + 1)]


@dataclass(frozen=True)
class Drawing:
    frame: Frame
    bases: tuple[Base, ...]
    lines: tuple[Line, ...]
    labels: tuple[Label, ...]


def draw(scene: Scene) -> Drawing:
    frame = _frame(scene)
    units: dict[str, list[Model]] = defaultdict(list)
    for model in scene.models:
        units[model.unit].append(model)
    bases = [base for models in units.values() for base in _bases(models, frame)]
    lines = lay_out(scene.lines, frame)
    return Drawing(frame, tuple(bases), tuple(lines), tuple(_labels(scene, frame, bases, lines)))


def _frame(scene: Scene) -> Frame:
    points = [corner for piece in scene.terrain for corner in piece.corners]
    points += [end for line in scene.lines for end in (line.start, line.end)]
    for model in scene.models:
        for x, y in (model.start, model.end):
            points += [(x - model.radius, y - model.radius), (x + model.radius, y + model.radius)]
    (left, right), (bottom, top) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    across, down = max(right - left, 1), max(top - bottom, 1)
    scale = min((WIDTH - 2 * MARGIN) / across, (TALLEST - 2 * MARGIN) / down, LARGEST_SCALE)
    height = round(down * scale) + 2 * MARGIN
    origin = (WIDTH - (left + right) * scale) / 2, (height + (bottom + top) * scale) / 2
    return Frame(WIDTH, height, scale, origin)


def _bases(unit: Sequence[Model], frame: Frame) -> Iterator[Base]:
    """If a unit's ids all end in numbers, its models bear those and share one label."""
    numbers = [found[0] for model in unit if (found := re.search(r"\d{1,3}$", model.id))]
    marks = numbers if len(numbers) == len(unit) > 1 else [""] * len(unit)
    for model, mark in zip(unit, marks, strict=True):
        radius = model.radius * frame.scale
        if model.end != model.start:
            yield Base(model, frame(model.start), radius, "left", model.facing, "")
        yield Base(
            model, frame(model.end), radius, "removed" if model.removed else "stands", model.end_facing, mark
        )


def _around(points: Sequence[trace.Point], margin: float = 0) -> Box:
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    return Box((left + right) / 2, (top + bottom) / 2, right - left + 2 * margin, bottom - top + 2 * margin)


def _labels(scene: Scene, frame: Frame, bases: Sequence[Base], lines: Sequence[Line]) -> Iterator[Label]:
    labeller = Labeller(frame.width, frame.height)
    units: dict[str, list[Base]] = defaultdict(list)
    for base in bases:
        labeller.avoid(_around([base.centre], base.radius))
        if base.state != "left":
            units[base.model.unit].append(base)
    for line in lines:
        labeller.avoid_line(*line.span)
    for line in lines:
        middle = _around(line.span)._replace(width=4, height=4)
        yield labeller.place(middle, line.style, line.words)
    for unit, members in units.items():
        part = scene.role_of("unit", unit)
        if members[0].mark:
            box = _around([base.centre for base in members], max(base.radius for base in members))
            yield labeller.place(box, "name", unit, part)
        for base in members:
            box, id_ = _around([base.centre], base.radius), base.model.id
            own = scene.role_of("model", id_)
            if not base.mark:
                name = unit if len(members) == 1 and id_.startswith(unit) else id_
                yield labeller.place(box, "name", name, ", ".join(filter(None, [part, own])))
            elif own:
                yield labeller.place(box, "role", own)
    for piece in scene.terrain:
        middle = _around([frame(corner) for corner in piece.corners])._replace(width=0, height=0)
        yield labeller.place(middle, "terrain", piece.id, scene.role_of("terrain", piece.id))
