"""The words that differ between two texts, as plain data for a page, a terminal or Markdown."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal, NamedTuple

# A number keeps its sign and its marks, since `+1` against `-1` or `4+` against `5+` is the news.
_WORD = re.compile(r"""\s+|[-+]?\d+(?:[./]\d+)*[+"%]?(?!\w)|\w+(?:['’-]\w+)*|.""")
_SENTENCE_START = re.compile(r"(?<=[.!?])(?=\s)|(?=\n)")
_FEW_CHANGES, _MOST_CHANGED = 2, 1 / 3
"""Sentences with more changes than this, over more than this share of their length, are replaced whole."""
_COMPARISONS, _PHRASE = 20_000, 8
"""Past this many pairs of words and spaces, texts are first cut where they share this many in a row."""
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
    for was, now in _between_phrases(old, new) if len(old) * len(new) > _COMPARISONS else [(old, new)]:
        if was == now or len(was) * len(now) > _COMPARISONS:
            yield was == now, "".join(was), "".join(now)
            continue
        matcher = SequenceMatcher(str.isspace, was, now, autojunk=False)
        for verb, was_start, was_end, now_start, now_end in matcher.get_opcodes():
            yield verb == "equal", "".join(was[was_start:was_end]), "".join(now[now_start:now_end])


def _between_phrases(old: list[str], new: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Both texts in parts: in turn, what differs, and what is the same from the nearest shared phrase on."""
    places = defaultdict(list)
    for place in range(len(new) - _PHRASE + 1):
        places[tuple(new[place : place + _PHRASE])].append(place)
    was = now = 0
    while was < len(old) or now < len(new):
        start, at = (len(old), len(new)), was
        while at < len(old) and at + now < sum(start):
            found = places.get(tuple(old[at : at + _PHRASE]), [])
            if (later := bisect_left(found, now)) < len(found):
                start = min(start, (at, found[later]), key=sum)
            at += 1
        yield old[was : start[0]], new[now : start[1]]
        was, now = start
        while was < len(old) and now < len(new) and old[was] == new[now]:
            was, now = was + 1, now + 1
        yield old[start[0] : was], new[start[1] : now]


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
