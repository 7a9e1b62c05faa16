"""The report as Markdown for a pull request, in which whatever an editor wrote stays text."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from jinja2 import Environment, PackageLoader, StrictUndefined

from site_builder.changes import wording

if TYPE_CHECKING:
    from engine import Impact, Problem

# Beside Markdown's own marks, GitHub acts on `$`, `#`, `:name:` and bare addresses.
_SPECIAL = re.compile(r"[\\`*_\[\]<>&|~#$]|:(?=\S)|(?<=www)\.")
_BREAKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
MOST_BYTES = 1_000_000
"""GitHub drops a step's summary that is over 1 MiB."""
_CUT = "\n\nThe report stops here, at GitHub's limit. The command prints all of it in a terminal.\n"


class _Markdown(str):
    """Text that is escaped already."""


def _text(value: object) -> str:
    if isinstance(value, _Markdown):
        return value
    # The comment keeps `@name` from summoning anyone.
    return _SPECIAL.sub(r"\\\g<0>", _BREAKS.sub(" ", str(value))).replace("@", "@<!-- -->")


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(each) + 1 for each in re.findall("`+", text))])


def _code(value: object) -> _Markdown:
    text = _BREAKS.sub(" ", str(value))
    space = " " if "`" in text else ""
    return _Markdown(f"{_ticks(text, 1)}{space}{text}{space}{_ticks(text, 1)}")


def _sentence(text: str) -> _Markdown:
    """One of the engine's, which puts names between backticks."""
    parts = re.split(r"(?<!`)`([^`]+)`(?!`)", text)
    return _Markdown("".join(_code(each) if at % 2 else _text(each) for at, each in enumerate(parts)))


def _fenced(lines: Iterable[str]) -> _Markdown:
    text = "\n".join(_BREAKS.sub(" ", each) for each in lines)
    return _Markdown(f"{_ticks(text, 3)}yaml\n{text}\n{_ticks(text, 3)}\n")


def markdown(old: str, new: str, impact: "Impact | None", problems: Sequence["Problem"]) -> str:
    """`impact` is None if the content does not load."""
    return _rendered("impact.md", old=old, new=new, impact=impact, problems=problems, wording=wording)


def problem_list(problems: Sequence["Problem"]) -> str:
    return _rendered("problems.md", problems=problems)


def _rendered(template: str, **context: object) -> str:
    """Stops at the last whole line that fits, and works out no more."""
    environment = Environment(
        loader=PackageLoader("site_builder.changes"),
        finalize=_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"code": _code, "sentence": _sentence, "fenced": _fenced}
    pieces: list[str] = []
    size = 0
    for piece in environment.get_template(template).generate(context):
        size += len(piece.encode())
        if size > MOST_BYTES:
            text = "".join(pieces)
            return text[: text.rfind("\n")] + _CUT
        pieces.append(piece)
    return "".join(pieces)
