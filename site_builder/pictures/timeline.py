"""Picks out of a trace what a timeline tells: decisions, rolls, events and the rules that fired."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine import trace


@dataclass(frozen=True)
class Moment:
    """`level` counts the fired rules that this happened inside."""

    step: trace.TraceStep
    level: int

    @property
    def chosen(self) -> str:
        return next(offer.label for offer in self.step.offers if offer.name == self.step.name)


def moments(steps: Sequence[trace.TraceStep]) -> tuple[Moment, ...]:
    """Empty unless order matters, which one fired rule alone does not show."""
    found: list[Moment] = []
    fired: list[int] = []
    window: Moment | None = None
    for at, step in enumerate(steps):
        fired = [depth for depth in fired if depth < step.depth]
        if step.kind == "window":
            window = Moment(step, len(fired))
        elif step.kind == "trigger" and _has_effect(steps, at):
            found += [window] if window and window.step.depth < step.depth else []
            window = None
            found.append(Moment(step, len(fired)))
            fired.append(step.depth)
        elif _is_told(step):
            found.append(Moment(step, len(fired)))
    kinds = [moment.step.kind for moment in found]
    return tuple(found) if "event" in kinds or "choose" in kinds or kinds.count("trigger") > 1 else ()


def _has_effect(steps: Sequence[trace.TraceStep], trigger: int) -> bool:
    """A rule that ran only to find that it had nothing to do is no part of the story."""
    following = (steps[at] for at in range(trigger + 1, len(steps)))
    inside = takewhile(lambda step: step.depth > steps[trigger].depth, following)
    return any(_is_told(step) or step.kind in ("set", "move", "stop") for step in inside)


def _is_told(step: trace.TraceStep) -> bool:
    if step.kind == "roll":
        return bool(step.dice)
    return step.kind in ("event", "choose", "open")
