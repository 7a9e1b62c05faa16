"""Undoes what printing did to a text: page numbers, running heads, and words broken at a line's end."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise, takewhile

from site_builder.importing.reading.drafts import Line, Note
from site_builder.importing.reading.headings import ends_sentence

_PAGE_NUMBER = re.compile(r"(?i)page \d{1,4}( of \d{1,4})?|[-–] ?\d{1,4} ?[-–]")
_WORDS, _GAP = r"(?=\S+ \S)\S.{2,150}?", r"(?: {3,}|\t+)"
_FOLIO = re.compile(
    r"(?P<alone>[0-9]{1,4})"
    rf"|(?P<head>{_WORDS}){_GAP}(?P<last>[0-9]{{1,4}})|(?P<first>[0-9]{{1,4}}){_GAP}(?P<tail>{_WORDS})"
)
_BROKEN = re.compile(r"(?<![^\W\d_])[^\W\d_]{2,30}(?=-$)")
_LEAST_PAGES, _SHORTEST_PAGE, _HEAD_LINES = 3, 8, 3


def without_page_furniture(lines: list[Line], notes: list[Note]) -> list[Line]:
    texts = [line.text.strip() for line in lines]
    pages = {at for at, text in enumerate(texts) if _PAGE_NUMBER.fullmatch(text)} | set(_page_numbers(texts))
    left_out = pages | _running_heads(texts, pages)
    if left_out:
        words = dict.fromkeys(texts[at] for at in sorted(left_out))
        notes.append(Note(lines[min(left_out)].at, "page numbers and running heads", ", ".join(words)))
    kept: list[Line] = []
    has_turned = False
    for at, line in enumerate(lines):
        if at in left_out:
            has_turned = True
            continue
        if has_turned and texts[at][:1].islower():
            while len(kept) > 1 and not kept[-1].text.strip() and not ends_sentence(kept[-2].text):
                kept.pop()
        has_turned &= not texts[at]
        kept.append(line)
    return _unbroken(kept)


def _page_numbers(texts: list[str]) -> Iterator[int]:
    """Numbers that count up a page apart, each alone on its line or far from the same words."""
    families: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for at, text in enumerate(texts):
        if len(text) < 300 and (found := _FOLIO.fullmatch(text)):
            number = int(found["alone"] or found["last"] or found["first"])
            families[found["head"] or found["tail"] or ""].append((at, number))
    for family in families.values():
        turns = {
            at
            for (start, was), (end, now) in pairwise(family)
            if 0 < now - was <= 2 and end - start >= _SHORTEST_PAGE
            for at in (start, end)
        }
        yield from turns if len(turns) >= max(_LEAST_PAGES, 0.7 * len(family)) else ()


def _running_heads(texts: list[str], pages: set[int]) -> set[int]:
    """The lines that stand beside a good share of the page numbers, but for the ends of sentences."""

    def beside(page: int, way: int) -> list[int]:
        near = range(page + way, page + way * _SHORTEST_PAGE, way)
        return [at for at in near if 0 <= at < len(texts) and texts[at]][:_HEAD_LINES]

    sides = [beside(page, way) for page in pages for way in (-1, 1)]
    seen = Counter(texts[at] for at in {at for side in sides for at in side})
    least = max(_LEAST_PAGES, len(pages) // 3)
    heads = {
        text
        for text, count in seen.items()
        if count >= least and not (text[0].islower() and ends_sentence(text))
    }
    return {at for side in sides for at in takewhile(lambda at: texts[at] in heads, side)}


def _unbroken(lines: list[Line]) -> list[Line]:
    """Joins "allow-" to "ance" if the book has that word whole, and nowhere has it with a hyphen."""
    known = {word for line in lines for word in re.findall(r"[\w-]+", line.text.casefold())}
    joined = list(lines)
    for at in range(len(lines) - 1):
        text, following = joined[at].text.rstrip(), joined[at + 1].text
        head = _BROKEN.search(text[-40:]) if text.endswith("-") else None
        tail = head and re.match(r"(\s*)([^\W\d_]+)", following)
        if head and tail:
            whole, hyphenated = (f"{head[0]}{mark}{tail[2]}".casefold() for mark in ("", "-"))
            rest = text[: -len(head[0]) - 1]
            if whole in known and hyphenated not in known and rest.strip():
                joined[at] = joined[at]._replace(text=rest)
                joined[at + 1] = joined[at + 1]._replace(text=tail[1] + head[0] + following.lstrip())
    return joined
