"""A trace in plain lines, for a terminal or a test report."""

from collections.abc import Iterator, Sequence

from engine.language.ir.json_values import format_value
from engine.language.literals.scalars import number_in
from engine.runtime.replay.trace import Considered, Die, Json, Reading, TraceStep

_LISTED = 5
_ACTS = {
    "to": "makes it {}",
    "allow": "allows it",
    "forbid": "forbids it",
    "multiply": "multiplies it by {}",
    "add": "adds {}",
    "round": "rounds it",
    "at_least": "raises it to {}",
    "at_most": "lowers it to {}",
}
_OUTCOMES = {
    "no-effect": "makes no difference",
    "not-met": "does not apply",
    "cancelled": "is cancelled",
    "beaten": "is beaten",
}


def format_literal(value: Json) -> str:
    """A plain JSON value as an editor would write it."""
    if isinstance(value, dict):
        return "the board" if "units" in value else f"{{{_pairs(value, ': ')}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(format_literal, value))}]"
    if isinstance(value, str) and "/" in value and (number := number_in(value)) is not None:
        return format_value(number)
    return str(value).lower() if isinstance(value, bool) else format_value(value)


def _pairs(values: Json, between: str = " = ") -> str:
    return ", ".join(f"{name}{between}{format_literal(value)}" for name, value in values.items())


def _die(die: Die) -> str:
    face = (
        format_literal(die.face)
        if die.first is None
        else f"{format_literal(die.first)}>{format_literal(die.face)}"
    )
    return face if die.kept else f"({face})"


def _by(rules: Sequence[str]) -> str:
    return f" by {', '.join(rules)}" if rules else ""


def _considered(change: Considered) -> str:
    if change.outcome == "applied":
        return f"{change.rule} {_ACTS[change.verb].format(format_literal(change.operand))}"
    outcome = f"{change.rule} {_OUTCOMES[change.outcome]}{_by(change.by)}"
    return f"{outcome} (needs {change.when})" if change.outcome == "not-met" else outcome


def _readings(readings: Sequence[Reading]) -> Iterator[str]:
    """Readings of one value that came out the same way share a line."""
    alike: dict[tuple[str, str], list[str]] = {}
    for each in readings:
        changes = "".join(f"; {words}" for words in dict.fromkeys(map(_considered, each.changes)))
        args = alike.setdefault((each.value, f"{format_literal(each.result)} [{each.rule}]{changes}"), [])
        args.append(f"({', '.join(map(format_literal, each.args))})" if each.args else "")
    for (value, result), args in alike.items():
        more = f" and {len(args) - _LISTED} more" if len(args) > _LISTED else ""
        yield f"{value}{', '.join(args[:_LISTED])}{more} = {result}"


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
    """Each line, and whether it is a step itself rather than the working under one.

    A value is told again only when it comes out differently.
    """
    latest: dict[str, Reading] = {}
    for step in trace:
        indent = "  " * step.depth
        yield True, f"{indent}{_headline(step)}{f'  [{step.rule}]' if step.rule else ''}"
        read = (
            {}
            if step.kind in ("event", "verdict", "choose")
            else {f"{r.value}{r.args}": r for r in step.readings}
        )
        working = list(
            _readings([r for key, r in read.items() if r.result is not None and latest.get(key) != r])
        )
        latest |= read
        if step.kind == "choose":
            working = [f"not {each.name}: refused{_by(each.by)}" for each in step.offers if not each.legal]
        working += [
            f"{each.kind} {' to '.join(each.between)}: {format_literal(each.result)}"
            for each in step.measurements
            if each.shown
        ]
        yield from ((False, f"{indent}    {line}") for line in working)
