"""What the format adds to Markdown: `[[links]]` and `{outputs}`."""

import re
from bisect import bisect
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from engine.content.parsing.nodes import Scalar
from engine.problems import Place

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


@dataclass(frozen=True, slots=True)
class Link:
    """`[[id]]` or `[[id|words]]`. The id may be `game/id`."""

    start: int
    end: int
    id: str
    words: str | None = None


@dataclass(frozen=True, slots=True)
class Placeholder:
    """`{name}`."""

    start: int
    end: int
    name: str


_TOKEN = re.compile(
    r"""
      \\.
    | (?P<ticks>`+)
    | \[\[ (?P<id>[^\[\]|\n\\]{1,300}) (?: \\?\| (?P<words>(?:\\.|[^\[\]\\]){0,1000}) )? \]\]
    | \{ [ ]? (?P<name>[^\W\d]\w{0,200}) [ ]? \}
    """,
    re.VERBOSE,
)
_TICKS = re.compile(r"`+")
_MAY_HOLD_CODE_BLOCK = re.compile(r"    |\t|```|~~~")
_FARTHEST_TRACED = 20_000
"""Tracing a character costs as much as the text before it, so those beyond this get the text's place."""
_PARAGRAPH = re.compile(r"(?:[^\n]|\n(?![ \t]*(?:\n|[-+*] |\d+[.)] |#+ |\|)))++")


def marks(text: str) -> list[Link | Placeholder]:
    """The links and outputs in a text, in order. Those in code or after a backslash are plain text."""
    if "[[" not in text and "{" not in text:
        return []
    if _MAY_HOLD_CODE_BLOCK.search(text):
        text = _without_code_blocks(text)
    if "`" not in text:
        return _marks_between(text, 0, len(text))
    return [mark for part in _PARAGRAPH.finditer(text) for mark in _marks_between(text, *part.span())]


def _marks_between(text: str, position: int, end: int) -> list[Link | Placeholder]:
    found: list[Link | Placeholder] = []
    runs: defaultdict[str, list[int]] = defaultdict(list)
    for run in _TICKS.finditer(text, position, end):
        runs[run[0]].append(run.end())
    while match := _TOKEN.search(text, position, end):
        position = match.end()
        if ticks := match["ticks"]:
            # A code span runs to the next run of as many backticks, if there is one.
            if (closing := bisect(runs[ticks], position)) < len(runs[ticks]):
                position = runs[ticks][closing]
        elif match["id"] and match["id"].strip():
            found.append(Link(*match.span(), match["id"].strip(), (match["words"] or "").strip() or None))
        elif match["name"]:
            found.append(Placeholder(*match.span(), match["name"]))
    return found


@cache
def block_parser() -> "MarkdownIt":
    """Finds paragraphs, lists and code blocks as the site does, and leaves their words unparsed."""
    from markdown_it import MarkdownIt  # Late, since few texts need it.

    return MarkdownIt("js-default").disable("inline")


def _without_code_blocks(text: str) -> str:
    """The text with blanks for its code blocks, so that offsets hold."""
    lines = text.split("\n")
    for token in block_parser().parse(text):
        if token.type in ("fence", "code_block") and token.map:
            first, last = token.map
            lines[first:last] = [" " * len(line) for line in lines[first:last]]
    return "\n".join(lines)


_SPECIAL = re.compile(
    r"""
      [\\`*\[\]{|~] | <(?!\s) | &(?=\#?\w+;) | (?<![^\W_])_ | _(?![^\W_])
    | ^> | ^\#(?=\#*(?:\s|$)) | ^[-+](?=\s|$) | ^[-=:](?=[-=:\s]*$)
    """,
    re.VERBOSE,
)


def escape(text: str) -> str:
    """Markdown that prints this plain text as it is, with no more backslashes than that needs."""
    lines = (_SPECIAL.sub(r"\\\g<0>", line.strip(" \t")) for line in text.split("\n"))
    return "\n".join(re.sub(r"^(\d+)([.)](?:\s|$))", r"\1\\\2", line) for line in lines)


def place_in(scalar: Scalar, offset: int) -> Place:
    """Where a character of a scalar stands in its file, across folded lines and escapes."""
    file, line, column = scalar.place
    if scalar.written and offset > _FARTHEST_TRACED:
        return scalar.place
    if not scalar.written:
        return Place(file, line, column + offset) if file else scalar.place
    # Folding only drops or changes white space, so count the other characters on both sides.
    wanted = len("".join(scalar[:offset].split()))
    index = 0
    for word in re.finditer(r"\S+", scalar.written):
        index = min(word.start() + wanted, word.end())
        if wanted < len(word[0]):
            break
        wanted -= len(word[0])
    if breaks := scalar.written.count("\n", 0, index):
        return Place(file, line + breaks, index - scalar.written.rindex("\n", 0, index))
    return Place(file, line, column + index)
