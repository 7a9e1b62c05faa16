"""Puts each label beside its subject, where it hides least."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from engine import trace

LETTER_WIDTH = 6.4
LINE_HEIGHT = 13
LONGEST = 28
_DIRECTIONS = ((0, -1), (0, 1), (1, 0), (-1, 0), (0.7, -0.7), (-0.7, -0.7), (0.7, 0.7), (-0.7, 0.7))
_DISTANCES = (2, 16, 30)


class Box(NamedTuple):
    """By its centre, in pixels."""

    x: float
    y: float
    width: float
    height: float

    def overlap(self, other: "Box") -> float:
        across = (self.width + other.width) / 2 - abs(self.x - other.x)
        down = (self.height + other.height) / 2 - abs(self.y - other.y)
        if across <= 0 or down <= 0:
            return 0
        return min(across, self.width, other.width) * min(down, self.height, other.height)


@dataclass(frozen=True)
class Label:
    """`leader` joins a label to its subject, if they had to part."""

    lines: tuple[str, ...]
    style: str
    box: Box
    leader: tuple[trace.Point, trace.Point] | None


class Labeller:
    """Remembers what is already drawn, so that the first labels get the best places."""

    def __init__(self, width: float, height: float) -> None:
        self._frame = Box(width / 2, height / 2, width, height)
        self._taken: list[Box] = []

    def avoid(self, box: Box) -> None:
        self._taken.append(box)

    def avoid_line(self, start: trace.Point, end: trace.Point) -> None:
        dots = int(math.dist(start, end) // 8) + 1
        for dot in range(dots):
            x, y = (a + (b - a) * (dot + 0.5) / dots for a, b in zip(start, end, strict=True))
            self.avoid(Box(x, y, 4, 4))

    def place(self, subject: Box, style: str, *words: str) -> Label:
        lines = tuple(text if len(text) <= LONGEST else text[: LONGEST - 1] + "…" for text in words if text)
        width, height = max(map(len, lines)) * LETTER_WIDTH + 4, len(lines) * LINE_HEIGHT
        best: tuple[float, Label] | None = None
        for distance in _DISTANCES:
            if best and best[0] <= distance:
                break
            for dx, dy in _DIRECTIONS:
                edge = (subject.x + dx * subject.width / 2, subject.y + dy * subject.height / 2)
                near = (edge[0] + dx * distance, edge[1] + dy * distance)
                x = min(max(near[0] + round(dx) * width / 2, width / 2), self._frame.width - width / 2)
                box = Box(x, near[1] + round(dy) * height / 2, width, height)
                cost = distance + self._cost(box)
                if best is None or cost < best[0]:
                    best = cost, Label(lines, style, box, (edge, near) if distance > _DISTANCES[0] else None)
        assert best
        self.avoid(best[1].box)
        return best[1]

    def _cost(self, box: Box) -> float:
        outside = box.width * box.height - box.overlap(self._frame)
        return 4 * outside + sum(map(box.overlap, self._taken))
