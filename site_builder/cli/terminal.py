"""Printing for an editor. Their own text is never taken for markup or for a terminal's controls."""

import json
import os
import re
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import click

import engine

if TYPE_CHECKING:
    from engine import Problem, Progress, Report, trace

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LINE_WIDTH, _TRACE_LINES = 160, 120
_PATIENCE = 2.0


def say(text: str = "", *, err: bool = False, **style: object) -> None:
    """`style` is as for `click.style`."""
    safe = _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text)
    safe = re.sub(r"(?m)^(\s*):(?=:)", r"\1: ", safe)  # A CI log takes `::` at a line's start for a command.
    click.echo(click.style(safe, **style) if style else safe, err=err)  # type: ignore[arg-type]


def print_json(document: object) -> None:
    click.echo(json.dumps(document, indent=2))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def print_trace(steps: Sequence["trace.TraceStep"], indent: str = "", most: int | None = None) -> None:
    from engine.views import trace_lines

    lines = trace_lines(steps)
    if most and len(lines) > most:
        say(f"{indent}({count(len(lines) - most, 'earlier line')} left out; --json has them all)", dim=True)
        lines = lines[-most:]
    for is_step, line in lines:
        say(indent + line, dim=not is_step)


@lru_cache(maxsize=4)
def _lines_of(file: str, _saved: int) -> list[str]:
    return engine.read_text(Path(file)).split("\n")


def _print_source(problem: "Problem") -> None:
    file, number, column = problem.place
    with suppress(engine.RuleproofError, OSError, IndexError):  # The problem may be that it cannot be read.
        if Path(file).is_symlink():
            return  # It may lead outside the content folder.
        line = _lines_of(file, Path(file).stat().st_mtime_ns)[number - 1].replace("\t", "→")
        start = max(0, column - _LINE_WIDTH // 2) if len(line) > _LINE_WIDTH else 0
        say(f"  {number:>4} | {line[start : start + _LINE_WIDTH]}")
        say(f"  {'':>4} | {' ' * (column - 1 - start)}^", dim=True)


def _annotate(problem: "Problem") -> None:
    """In a GitHub workflow, this marks the line in the pull request."""

    def escaped(text: str, also: str = "") -> str:
        return "".join(f"%{ord(each):02X}" if each in f"%\r\n{also}" else each for each in text)

    file, line, column = problem.place
    where = f"file={escaped(Path(file).as_posix(), ':,')},line={line},col={column}," if file else ""
    click.echo(f"::{problem.severity} {where}title={problem.code}::{escaped(problem.message)}")


def print_problems(
    problems: Sequence["Problem"], traces: Mapping["Problem", Sequence["trace.TraceStep"]] | None = None
) -> None:
    for problem in problems:
        where = f"{problem.place}: " if problem.place.file else ""
        colour = "red" if problem.severity == "error" else "yellow"
        say(f"{where}{problem.severity} [{problem.code}]", fg=colour, bold=True)
        say(f"  {problem.message}")
        if problem.place.file:
            _print_source(problem)
        if steps := (traces or {}).get(problem):
            say("  Trace:")
            print_trace(steps, "    ", _TRACE_LINES)
        if os.environ.get("GITHUB_ACTIONS") == "true":
            _annotate(problem)
        say()


def passes(report: "Report", strict: bool = False) -> bool:
    return report.ok and not (strict and any(not each.advisory for each in report.problems))


def print_report(report: "Report", strict: bool = False) -> None:
    print_problems(report.problems, report.traces)
    for each in report.sampled:
        say(f"note: {each}")
    errors = sum(each.severity == "error" for each in report.problems)
    passed = sum(each.passed for each in report.checks)
    summary = (
        f"{passed:,} of {count(len(report.checks), 'check')} passed "
        f"in {count(len(report.rulebook.games), 'game')}; "
        f"{count(errors, 'error')}, {count(len(report.problems) - errors, 'warning')}."
    )
    say(summary, fg="green" if passes(report, strict) else "red", bold=True)


@contextmanager
def progress(title: str) -> Iterator["Progress"]:
    """A terminal gets a bar. A log gets a line every few seconds, so quick work prints nothing."""
    if not sys.stderr.isatty():
        due = time.monotonic() + _PATIENCE

        def log(what: str, done: int, total: int) -> None:
            nonlocal due
            if time.monotonic() > due:
                due = time.monotonic() + 2 * _PATIENCE
                say(f"{title}: {done:,} of {total:,} ({what})", err=True)

        yield log
        return
    from rich.console import Console
    from rich.progress import BarColumn, TextColumn, TimeElapsedColumn
    from rich.progress import Progress as ProgressBar

    columns = (
        TextColumn(title, markup=False),
        BarColumn(),
        TimeElapsedColumn(),
        TextColumn("{task.description}", markup=False),
    )
    with ProgressBar(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda what, done, total: bar.update(task, description=what, completed=done, total=total)


def note_assumed(decisions: Iterable[str], cure: str) -> None:
    """Says where the first legal choice was taken. `cure` says how to have another."""
    for name in decisions:
        say(f"At the decision `{name}`, this takes the first legal choice. {cure}", fg="yellow")
