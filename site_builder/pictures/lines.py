"""Measurements in pixels. Lengths along one line are set apart in brackets, as on a plan."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from engine import trace
from site_builder.pictures.scene import inches

LANE = 17
NEAR = 4


@dataclass(frozen=True)
class Line:
    """`aside` is how many pixels from its true place it is drawn."""

    style: str
    start: trace.Point
    end: trace.Point
    words: str
    aside: float = 0

    @property
    def angle(self) -> float:
        return math.atan2(self.end[1] - self.start[1], self.end[0] - self.start[0])

    @property
    def degrees(self) -> float:
        return math.degrees(self.angle)

    @property
    def span(self) -> tuple[trace.Point, trace.Point]:
        dx, dy = -math.sin(self.angle) * self.aside, math.cos(self.angle) * self.aside
        return (self.start[0] + dx, self.start[1] + dy), (self.end[0] + dx, self.end[1] + dy)

    def covers(self, other: "Line") -> bool:
        (x, y), end = self.span
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        along = sorted((px - x) * cos + (py - y) * sin for px, py in other.span)
        beside = max(abs((py - y) * cos - (px - x) * sin) for px, py in other.span)
        return beside < NEAR and min(along[1], math.dist((x, y), end)) - max(along[0], 0) > NEAR


def lay_out(
    measurements: Iterable[trace.Measurement], pixel: Callable[[trace.Point], trace.Point]
) -> list[Line]:
    """Moves and sight lines stay where they are, and then the shortest gaps."""
    lines: list[Line] = []
    for each in sorted(measurements, key=lambda each: (each.kind == "gap", math.dist(each.start, each.end))):
        if each.kind == "sight":
            style, words = ("clear", "in sight") if each.result else ("blocked", "no sight")
        else:
            style, words = each.kind, f"{inches(each.result).lstrip('-')}″"
        line = Line(style, pixel(each.start), pixel(each.end), words)
        lanes = [replace(line, aside=LANE * lane) for lane in ((0, 1, -1, 2, -2) if style == "gap" else ())]
        if style != "move" or line.start != line.end:
            lines.append(next((lane for lane in lanes if not any(map(lane.covers, lines))), line))
    return lines
