"""Picks out of a trace what a timeline tells: decisions, rolls, events and the rules that fired."""

from collections.abc import Sequence
from dataclasses import dataclass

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
    for step in steps:
        fired = [depth for depth in fired if depth < step.depth]
        if step.kind == "window":
            window = Moment(step, len(fired))
        elif step.kind == "trigger" and step.held:
            found += [window] if window else []
            window = None
            found.append(Moment(step, len(fired)))
            fired.append(step.depth)
        elif _is_told(step):
            found.append(Moment(step, len(fired)))
    kinds = [moment.step.kind for moment in found]
    return tuple(found) if "event" in kinds or "choose" in kinds or kinds.count("trigger") > 1 else ()


def _is_told(step: trace.TraceStep) -> bool:
    if step.kind == "roll":
        return bool(step.dice)
    return step.kind in ("event", "choose", "open")
