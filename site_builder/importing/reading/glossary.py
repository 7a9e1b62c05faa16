"""The terms of a glossary, in the ways that books set one out."""

import re

from site_builder.importing.reading.drafts import Line, Section
from site_builder.importing.reading.headings import EXAMPLE, ends_sentence, is_named, is_title

_BULLET = re.compile(r"[-*+•] +")
_BOLD = re.compile(r"(\*\*|__)(?P<term>[^*_]{1,80}?)[:.]?\1\s*(?:[:–—-]+\s*)?")
_RUN_IN = re.compile(r"(?P<term>[^:.!?\t]{1,60}?)(?::\s+|\s[-–=]+\s+|\s?—\s?|\t+| {3,})(?=\S)")
_ABBREVIATED = re.compile(r"(.+) \((\w*[A-Z]\w*[A-Z]\w*|[A-Z]\w?)\)")
_CELL_EDGE = re.compile(r"(?<!\\)\|")


def terms_in(lines: list[Line]) -> tuple[list[Line], list[Section], list[Line]]:
    """The lines before the first term, the terms, and lines such as "A" that only divide them."""
    opening: list[Line] = []
    terms: list[Section] = []
    dividers: list[Line] = []
    before = ""
    for line, following in zip(lines, [*lines[1:], Line(0, "")], strict=False):
        text = line.text.strip()
        awaited = bool(terms) and not terms[-1].lines
        if _is_divider(text, before, following.text.strip()) and not line.verbatim:
            dividers.append(line)
        elif not line.verbatim and not awaited and (term := _term(text, before, terms)):
            title, definition = term
            terms.append(
                Section(line.at, title=title, lines=[Line(line.at, definition)] if definition else [])
            )
        elif awaited:
            terms[-1].lines += [line._replace(text=text.removeprefix(": "))] if text else []
        else:
            (terms[-1].lines if terms else opening).append(line)
        before = text
    return opening, terms, dividers


def with_aliases(title: str) -> tuple[str, tuple[str, ...]]:
    """Splits "Line of Sight (LoS)"."""
    found = _ABBREVIATED.fullmatch(title) if len(title) < 100 else None
    return (found[1], (found[2],)) if found else (title, ())


def _is_divider(text: str, before: str, following: str) -> bool:
    def is_rule(row: str) -> bool:
        return row.startswith("|") and "-" in row and not row.strip("|-: ")

    letter = len(text) == 1 and text.isupper() and not before and not following
    return letter or is_rule(text) or is_rule(following)


def _term(text: str, before: str, terms: list[Section]) -> tuple[str, str] | None:
    if text.startswith("|"):
        title, *cells = (cell.strip() for cell in _CELL_EDGE.split(text.strip("|")))
        return (title, " — ".join(filter(None, cells))) if title else None
    bullet = _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    found = _BOLD.match(text) or _RUN_IN.match(text)
    # Under a term that has a line to itself, "Word: ..." is more of its definition.
    within = bool(before and terms and terms[-1].lines[0].at != terms[-1].line)
    if found and not within and len(found["term"].split()) <= 6 and not is_named(EXAMPLE, found["term"]):
        fresh = not before or bullet or ends_sentence(before) or text[0] in "*_" or text[0].isupper()
        return (found["term"], text[found.end() :]) if fresh else None
    alone = not bullet and is_title(text[:1].upper() + text[1:]) and len(text.split()) <= 6
    return (text, "") if alone and (not before or (ends_sentence(before) and is_title(text))) else None
