"""Fields as YAML that an editor would have written, and that any YAML reader takes for the same text."""

import datetime
import json
import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from engine import nodes

Value: TypeAlias = (
    "str | bool | datetime.date | Sequence[str] | Sequence[Fields] | Fields | nodes.Node | None"
)
Fields: TypeAlias = Mapping[str, Value]

_WIDTH = 96
_NOT_A_WORD = re.compile(r"(?i)y|n|yes|no|on|off|true|false|null")
_NEEDS_QUOTES = re.compile(r"^[\W\d_]|: |:$| #|\s$|[\t\n]")
_WRAPPABLE = re.compile(r"(?:[-*] |\d{1,2}\. )?(?=[^\W_]|\*\*|[\"“(])")
_BREAK = re.compile(r"(?<=\S) (?=\S)")
_SAFE_BREAK = re.compile(r"(?<=[^\s\\]) (?=[^\W\d_])(?![^\[\]]{0,300}\])")
"""Before a letter, where Markdown can start no list or heading, and not within a link."""


def topic_file(title: str, lists: Fields) -> str:
    lines = field_lines("title", title, 0)
    for key, items in lists.items():
        lines += ["", *field_lines(key, items, 0)]
    return "\n".join(lines) + "\n"


def field_lines(key: str, value: Value, indent: int) -> list[str]:
    start = " " * indent + f"{_scalar(key)}:"
    if isinstance(value, str) and not _is_bare(value):
        return _text_lines(start, value, indent + 2)
    if isinstance(value, dict) and not isinstance(value, nodes.Fields) and "type" not in value:
        nests = any(isinstance(each, dict) for each in value.values())
        if nests or len(start) + len(flow(value)) > _WIDTH:
            return [
                start,
                *(line for name, each in value.items() for line in field_lines(name, each, indent + 2)),
            ]
    if (
        not isinstance(value, Sequence)
        or isinstance(value, nodes.Items)
        or all(isinstance(item, str) for item in value)
    ):
        return [f"{start} {flow(value)}"]
    lines = [start]
    for item in value:
        assert not isinstance(item, str)
        lines += [""] * (len(lines) > 1 and is_entry(item)) + item_lines(item, indent + 2)
    return lines


def is_entry(item: Fields) -> bool:
    """Entries are set apart by blank lines; editions, sources and revisions are not."""
    return "id" in item and not item.keys().isdisjoint(("text", "answer", "kind"))


def item_lines(item: Fields, indent: int) -> list[str]:
    """An item of a list, with its dash at `indent`."""
    if "id" in item and not is_entry(item):
        return [f"{' ' * indent}- {flow(item)}"]
    first, *rest = [line for key, value in item.items() for line in field_lines(key, value, indent + 2)]
    return [f"{' ' * indent}- {first.lstrip()}", *rest]


def flow(value: Value) -> str:
    """A value on one line, fit to stand inside brackets."""
    if isinstance(value, str) and _is_bare(value):
        return str(value)
    if isinstance(value, str):
        return _scalar(value, quote=bool(re.search(r"[,\[\]{}?:]", value)))
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, Sequence):
        return "[" + ", ".join(map(flow, value)) + "]"
    return value.isoformat() if isinstance(value, datetime.date) else json.dumps(value)


def _is_bare(text: str) -> bool:
    """A number or a yes that was read bare stays bare."""
    return (
        isinstance(text, nodes.Scalar) and not text.quoted and bool(re.fullmatch(r'-?\w[\w./%+-]*"?', text))
    )


def _scalar(text: str, *, quote: bool = False) -> str:
    if text and not (quote or _NEEDS_QUOTES.search(text) or _NOT_A_WORD.fullmatch(text)):
        return str(text)
    if re.search(r'["\\]', text) and not re.search(r"[\t\n]", text):
        return "'" + text.replace("'", "''") + "'"
    return json.dumps(text, ensure_ascii=False)


def _text_lines(start: str, text: str, indent: int) -> list[str]:
    margin = " " * indent
    if "\n" not in text:
        if len(start) + len(text) < _WIDTH or text != text.strip():
            return [f"{start} {_scalar(text)}"]
        return [f"{start} >-", *(margin + line for line in _wrapped(text, _BREAK, _WIDTH - indent))]
    lines = text.split("\n")
    if not re.search(r"```|~~~|(?m:^[^|].*\|.*\n[-:| ]+$)", text[:50_000]):
        lines = [part for line in lines for part in _wrapped_markdown(line, _WIDTH - indent)]
    header = "|2" if text[0].isspace() else "|"
    return [f"{start} {header}", *(margin + line if line.strip() else "" for line in lines)]


def _wrapped_markdown(line: str, width: int) -> list[str]:
    marker = _WRAPPABLE.match(line)
    if marker is None or len(line) <= width + 10 or "`" in line or " | " in line:
        return [line]
    first, *rest = _wrapped(line[marker.end() :], _SAFE_BREAK, width - marker.end())
    return [marker[0] + first, *(" " * marker.end() + part for part in rest)]


def _wrapped(text: str, breaks: re.Pattern[str], width: int) -> list[str]:
    first, *pieces = breaks.split(text)
    lines = [first]
    for piece in pieces:
        if len(lines[-1]) + len(piece) < width:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return lines
