"""The words that differ between two texts, as plain data for a page, a terminal or Markdown."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal, NamedTuple

# A number keeps its sign and its marks, since `+1` against `-1` or `4+` against `5+` is the news.
_WORD = re.compile(r"""\s+|[-+]?\d+(?:[./]\d+)*[+"%]?(?!\w)|\w+(?:['’-]\w+)*|.""")
_SENTENCE_START = re.compile(r"(?<=[.!?])(?=\s)|(?=\n)")
_FEW_CHANGES, _MOST_CHANGED = 2, 1 / 3
"""Sentences with more changes than this, over more than this share of their length, are replaced whole."""
_COMPARISONS = 4_000_000
"""Past this many pairs of words, the commonest are not matched, which keeps a long text quick."""
_WORDS = 40_000
"""Past this many words and spaces, one text simply replaces the other."""


class Span(NamedTuple):
    kind: Literal["same", "removed", "added"]
    text: str


def word_diff(before: str, after: str) -> tuple[Span, ...]:
    """Spans that give `before` without the added ones, and `after` without the removed ones."""
    if len(_WORD.findall(before + after)) > _WORDS and before != after:
        return tuple(span for span in (Span("removed", before), Span("added", after)) if span.text)
    spans: list[Span] = []
    for same, was, now in _aligned(_SENTENCE_START.split(before), _SENTENCE_START.split(after)):
        words = [Span("same", was)] if same else _by_word(was, now)
        spans += [Span("removed", was), Span("added", now)] if _is_interleaved(words) else words
    runs = groupby((span for span in spans if span.text), lambda span: span.kind)
    return tuple(Span(kind, "".join(span.text for span in run)) for kind, run in runs)


def _aligned(old: list[str], new: list[str]) -> Iterator[tuple[bool, str, str]]:
    """Each stretch: whether it is the same, and how it reads in both."""
    matcher = SequenceMatcher(str.isspace, old, new, autojunk=len(old) * len(new) > _COMPARISONS)
    for verb, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        yield verb == "equal", "".join(old[old_start:old_end]), "".join(new[new_start:new_end])


def _is_interleaved(spans: list[Span]) -> bool:
    changes = sum(not same for same, _ in groupby(span.kind == "same" for span in spans))
    changed = sum(len(span.text) for span in spans if span.kind != "same")
    kept = sum(len(span.text) for span in spans if span.kind == "same")
    return changes > _FEW_CHANGES and changed > _MOST_CHANGED * (changed + 2 * kept)


def _by_word(before: str, after: str) -> list[Span]:
    spans: list[Span] = []
    removed = added = ""
    for same, was, now in _aligned(_WORD.findall(before), _WORD.findall(after)):
        # A lone space between two changes joins them, so that a phrase reads as a phrase.
        if not same or (was.isspace() and (removed or added)):
            removed, added = removed + was, added + now
        else:
            spans += Span("removed", removed), Span("added", added), Span("same", was)
            removed = added = ""
    spans += Span("removed", removed), Span("added", added)
    return [span for span in spans if span.text]
