"""Picks from a trace what a player would want told. The engine's has everything, thousands of times over."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine import trace

SHORT = 12
"""A run of at most this many steps is told with each exception whose condition failed, where it did."""
MOST = 300
_ACTED = ("applied", "cancelled", "beaten")


@dataclass(frozen=True)
class Telling:
    steps: Sequence[trace.TraceStep]
    left_out: int
    long: bool
    idle: Sequence[str]
    """The exceptions that were considered and never applied, and that the steps leave out."""


def telling(steps: Sequence[trace.TraceStep]) -> Telling:
    told = _without_bookkeeping(list(_without_repeats(steps)))
    if len(told) <= SHORT:
        return _short(told)
    weighed = [
        (change.rule, change.outcome in _ACTED)
        for step in steps
        for each in step.readings
        for change in each.changes
    ]
    weighed += [
        (step.rule, bool(step.held or step.by)) for step in steps if step.kind == "trigger" and step.rule
    ]
    acted = {rule for rule, did in weighed if did}
    told = _without_bookkeeping(list(_only_what_acted(told)))
    idle = [rule for rule in dict(weighed) if rule not in acted]
    return Telling(told[:MOST], max(0, len(told) - MOST), long=True, idle=idle)


def _short(steps: Sequence[trace.TraceStep]) -> Telling:
    def matters(change: trace.Considered) -> bool:
        return change.outcome != "no-effect"

    def trimmed(reading: trace.Reading) -> trace.Reading:
        return replace(reading, changes=tuple(filter(matters, reading.changes)))

    changes = [change for step in steps for reading in step.readings for change in reading.changes]
    named = {change.rule for change in changes if matters(change)}
    idle = dict.fromkeys(change.rule for change in changes if change.rule not in named)
    told = [replace(step, readings=tuple(map(trimmed, step.readings))) for step in steps]
    return Telling(told, 0, long=False, idle=list(idle))


def _without_repeats(steps: Sequence[trace.TraceStep]) -> Iterator[trace.TraceStep]:
    """A value with arguments is read for each die or model, and is told only where that adds something."""
    last: dict[str, trace.Reading] = {}
    named: set[str] = set()
    for step in steps:
        readings = []
        for reading in step.readings:
            key = f"{reading.value}{reading.args}"
            rules = {change.rule for change in reading.changes}
            acted = any(change.outcome in _ACTED for change in reading.changes)
            is_table = reading.result is None
            if not is_table and last.get(key) != reading and (acted or not reading.args or rules - named):
                readings.append(reading)
                named |= rules
            last[key] = reading
        yield replace(step, readings=tuple(readings))


def _only_what_acted(steps: Sequence[trace.TraceStep]) -> Iterator[trace.TraceStep]:
    for step in steps:
        readings = tuple(
            replace(reading, changes=changes)
            for reading in step.readings
            if (changes := tuple(change for change in reading.changes if change.outcome in _ACTED))
        )
        idle = step.kind == "test" or (step.kind == "trigger" and not step.held and not step.by)
        if readings or not idle:
            yield replace(step, readings=readings)


def _without_bookkeeping(steps: Sequence[trace.TraceStep]) -> list[trace.TraceStep]:
    kept: list[trace.TraceStep] = []
    for step in reversed(steps):
        empty = not kept or kept[-1].depth <= step.depth
        quiet = {
            "test": not (step.held and step.rule),
            "set": not step.values,
            "loop": True,
            "round": empty,
            "window": empty,
        }
        if step.readings or not quiet.get(step.kind):
            kept.append(step)
    return kept[::-1]
