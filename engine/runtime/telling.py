"""A trace in plain lines, for a terminal or a test report."""

from collections.abc import Iterator, Sequence

from engine.language.plain import shown
from engine.language.scalars import number_in
from engine.runtime.trace import Considered, Die, Json, Reading, TraceStep

_OUTCOMES = {
    "applied": "applies",
    "no-effect": "makes no difference",
    "not-met": "does not apply",
    "cancelled": "is cancelled",
    "beaten": "is beaten",
}


def told(value: Json) -> str:
    """A plain JSON value as an editor would write it."""
    if isinstance(value, dict):
        return "the board" if "units" in value else f"{{{_pairs(value, ': ')}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(told, value))}]"
    if isinstance(value, str) and "/" in value and (number := number_in(value)) is not None:
        return shown(number)
    return str(value).lower() if isinstance(value, bool) else shown(value)


def _pairs(values: Json, between: str = " = ") -> str:
    return ", ".join(f"{name}{between}{told(value)}" for name, value in values.items())


def _die(die: Die) -> str:
    face = told(die.face) if die.first is None else f"{told(die.first)}>{told(die.face)}"
    return face if die.kept else f"({face})"


def _by(rules: Sequence[str]) -> str:
    return f" by {', '.join(rules)}" if rules else ""


def _considered(change: Considered) -> str:
    outcome = f"{change.rule} {_OUTCOMES[change.outcome]}{_by(change.by)}"
    if change.outcome == "not-met":
        return f"{outcome} (needs {change.when})"
    return f"{outcome} ({change.verb} {told(change.operand)})" if change.outcome == "applied" else outcome


def _reading(reading: Reading) -> str:
    args = f"({', '.join(map(told, reading.args))})" if reading.args else ""
    changes = "".join(f"; {_considered(change)}" for change in reading.changes)
    return f"{reading.value}{args} = {told(reading.result)} [{reading.rule}]{changes}"


def _headline(step: TraceStep) -> str:
    values = _pairs(step.values)
    match step.kind:
        case "roll":
            return f"roll {len(step.dice)} {step.title}: {' '.join(map(_die, step.dice))} -> {values}"
        case "test":
            return f"{step.title}? {'yes' if step.held else 'no'}"
        case "trigger":
            outcome = "runs" if step.held else f"is cancelled{_by(step.by)}" if step.by else "does not run"
            return f"trigger {outcome}{f' (when {step.title})' if step.title else ''}"
        case "choose":
            return f"{step.title} -> {step.name or '?'}"
        case "event":
            return (
                f"event {' '.join([step.name or '', *step.values['about']])}{step.title and ': '}{step.title}"
            )
        case "open":
            return "open: the rules do not say"
    return " ".join(filter(None, [step.kind, step.title])) + (f": {values}" if values else "")


def lines(trace: Sequence[TraceStep]) -> Iterator[tuple[bool, str]]:
    """Each line, and whether it is a step itself rather than the working under one."""
    for step in trace:
        indent = "  " * step.depth
        yield True, f"{indent}{_headline(step)}{f'  [{step.rule}]' if step.rule else ''}"
        working = [_reading(each) for each in step.readings if each.result is not None]
        if step.kind == "choose":
            working = [f"not {each.name}: refused{_by(each.by)}" for each in step.offers if not each.legal]
        working += [
            f"{each.kind} {' to '.join(each.between)}: {told(each.result)}"
            for each in step.measurements
            if each.shown
        ]
        yield from ((False, f"{indent}    {line}") for line in working)
