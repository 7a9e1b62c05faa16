"""Cutting an unreadable entry out of a file, so that the others can still be checked."""

import re

_TOP_KEY = re.compile(r"\w")


def without_entry(text: str, line: int) -> tuple[str, str]:
    """The text with blank lines for the entry around a line, and that entry."""
    lines = text.split("\n")
    at = min(line, len(lines)) - 1
    heading = _last(_TOP_KEY, lines, at)
    dash = next((match[0] for each in lines[heading : at + 1] if (match := re.match(r" *- ", each))), None)
    boundary = re.compile(rf"\w|{dash}") if dash else _TOP_KEY
    first = _last(boundary, lines, at)
    # A line that is outside every entry may be the key of the ones below it, so those go too.
    if dash and not lines[at].startswith((dash, " " * len(dash))) and "\t" not in lines[at]:
        boundary = _TOP_KEY
    last = next((index for index in range(at + 1, len(lines)) if boundary.match(lines[index])), len(lines))
    return "\n".join(lines[:first] + [""] * (last - first) + lines[last:]), "\n".join(lines[first:last])


def _last(pattern: re.Pattern[str], lines: list[str], at: int) -> int:
    return next((index for index in range(at, -1, -1) if pattern.match(lines[index])), 0)
