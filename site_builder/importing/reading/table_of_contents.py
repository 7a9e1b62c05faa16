"""Finding the table of contents in plain text. The site makes its own."""

import re
from collections.abc import Sequence

from site_builder.importing.reading.drafts import Line
from site_builder.importing.reading.headings import CONTENTS, is_named, is_title
from site_builder.importing.reading.numbering import start_of

_PAGE = re.compile(r"(?:[.·…_] ?[.·…_ ]+|…|\t|  )\s*(?:p(?:age|\.)? ?)?\d{1,4}$")
_LONGEST = 200


def heading_key(text: str) -> str:
    """What a heading shares with its line in the contents: its number, or else its words."""
    text = _PAGE.sub("", text.strip()[:_LONGEST])
    start = start_of(text)
    return start.number if start else " ".join(re.findall(r"\w+", text.casefold()))


def contents_span(lines: Sequence[Line]) -> range:
    """The lines of the contents: a run of short lines, near the top, that the book goes on to repeat."""
    keys = [heading_key(line.text) for line in lines]
    last = {key: index for index, key in enumerate(keys)}
    label = next((i for i, line in enumerate(lines) if is_named(CONTENTS, line.text.strip())), None)
    numbered = next((i for i, line in enumerate(lines) if start_of(line.text)), None)
    if label is not None and (entries := _entries(lines, keys, last, label + 1)):
        return range(label, entries[-1] + 1)
    if numbered is not None:
        entries = _entries(lines, keys, last, numbered)
        if len(entries) > 1 and _is_repeated(lines, entries, keys):
            return range(numbered, entries[-1] + 1)
    return range(0)


def _entries(lines: Sequence[Line], keys: list[str], last: dict[str, int], first: int) -> list[int]:
    entries: list[int] = []
    seen: set[str] = set()
    strangers = 0
    for index in range(first, len(lines)):
        text, key = lines[index].text.strip(), keys[index]
        if not key:
            continue
        start = start_of(text)
        paged = len(text) < _LONGEST and _PAGE.search(text)
        if key in seen or strangers > 2 or not (paged or is_title(start.rest if start else text)):
            break
        seen.add(key)
        strangers += 1
        if paged or last[key] > index:
            entries.append(index)
            strangers = 0
    return entries


def _is_repeated(lines: Sequence[Line], entries: list[int], keys: list[str]) -> bool:
    """With no "Contents" above them, numbers that recur are not enough: the words must too."""

    def opening(text: str) -> list[str]:
        return re.findall(r"\w+", _PAGE.sub("", text.strip()[:_LONGEST]).casefold())

    later: dict[str, list[list[str]]] = {keys[index]: [] for index in entries}
    for index in range(entries[-1] + 1, len(lines)):
        if keys[index] in later:
            later[keys[index]].append(opening(lines[index].text))
    wanted = [(opening(lines[index].text), later[keys[index]]) for index in entries]
    return 2 * sum(any(each[: len(words)] == words for each in found) for words, found in wanted) > len(
        entries
    )
