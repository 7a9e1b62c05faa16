"""The words that differ between two texts, as plain data for a page, a terminal or Markdown."""

import re
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

# A number keeps its sign and its marks, since `+1` against `-1` or `4+` against `5+` is the news.
_WORD = re.compile(r"""\s+|[-+]?\d+(?:[./]\d+)*[+"%]?(?!\w)|\w+(?:['’-]\w+)*|.""")
_COMPARISONS = 4_000_000
"""Past this many pairs of words, the commonest are not matched, which keeps a long text quick."""
_WORDS = 40_000
"""Past this many words and spaces, one text simply replaces the other."""


class Span(NamedTuple):
    kind: Literal["same", "removed", "added"]
    text: str


def word_diff(before: str, after: str) -> tuple[Span, ...]:
    """Spans that give `before` without the added ones, and `after` without the removed ones."""
    old, new = _WORD.findall(before), _WORD.findall(after)
    if len(old) + len(new) > _WORDS and before != after:
        return tuple(span for span in (Span("removed", before), Span("added", after)) if span.text)
    matcher = SequenceMatcher(str.isspace, old, new, autojunk=len(old) * len(new) > _COMPARISONS)
    spans: list[Span] = []
    removed = added = ""
    for verb, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        was, now = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
        # A lone space between two changes joins them, so that a phrase reads as a phrase.
        if verb != "equal" or (was.isspace() and (removed or added)):
            removed, added = removed + was, added + now
        else:
            spans += Span("removed", removed), Span("added", added), Span("same", was)
            removed = added = ""
    spans += Span("removed", removed), Span("added", added)
    return tuple(span for span in spans if span.text)
