"""Books whose chapters are I, II and III, perhaps with rules A, B and C."""

import re
from collections.abc import Iterator, Sequence

from site_builder.importing.reading.drafts import Line
from site_builder.importing.reading.headings import is_title, runs_on
from site_builder.importing.reading.numbering import Start
from site_builder.importing.reading.questions import is_question

_CHAPTER = re.compile(r"(?:(?i:chapter|section|part|article) ([IVX]+)[.:]?|([IVX]+)\.)\s+(?:[-–—]\s+)?")
_LETTER = re.compile(r"([A-Z])[.)]\s+")
_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


def _numeral(number: int) -> str:
    return "X" * (number // 10) + _UNITS[number % 10]


def _starts(lines: Sequence[Line]) -> Iterator[Start]:
    chapter = letters = 0
    before, is_asked = "", False
    for index, text in enumerate(line.text.strip() for line in lines):
        found, lettered = _CHAPTER.match(text), _LETTER.match(text)
        rest = text[found.end() :] if found else ""
        if found and (found[1] or found[2]) == _numeral(chapter + 1) and not before and is_title(rest):
            chapter, letters, is_asked = chapter + 1, 0, False
            yield Start(index, _numeral(chapter), rest, (chapter,), marked=True)
        elif is_asked or is_question(text):
            is_asked = True  # From here "A." is an answer.
        elif chapter and lettered and lettered[1] == chr(ord("A") + letters) and not runs_on(before):
            letters += 1
            number = f"{_numeral(chapter)}.{lettered[1]}"
            yield Start(index, number, text[lettered.end() :], (chapter, letters), marked=True)
        before = text


def roman_starts(lines: Sequence[Line]) -> list[Start]:
    """Empty unless there are two chapters or more."""
    starts = list(_starts(lines))
    return starts if starts and starts[-1].rank[0] > 1 else []
