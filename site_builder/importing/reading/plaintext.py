"""Numbered plain text as sections."""

import re
from collections.abc import Iterator, Sequence

from site_builder.importing.reading.drafts import Line, Note, Section, words_of
from site_builder.importing.reading.headings import (
    EXAMPLE,
    GLOSSARY,
    LABEL,
    MATTER,
    ends_sentence,
    is_capitalised,
    is_named,
    is_title,
)
from site_builder.importing.reading.numbering import Start, rule_starts, start_of
from site_builder.importing.reading.numerals import roman_starts
from site_builder.importing.reading.page_furniture import without_page_furniture
from site_builder.importing.reading.questions import is_answer, is_question
from site_builder.importing.reading.table_of_contents import contents_span, heading_key

_RULED = re.compile(r"([-=_*~])\1{2,}")
_LONGEST_LIST = 9
_RUN_IN = re.compile(r"([^.:!?]{2,50}?)(?:[.:]\s+|\s[-–—]\s+|—)(?=\S)")


def read_plain(lines: list[Line], notes: list[Note]) -> Section:
    """The book as one section: its title, the words before the first heading, and its chapters."""
    span = contents_span(lines)
    contents = lines[span.start : span.stop]
    if contents:
        notes.append(Note(contents[0].at, "contents list: the site makes its own", words_of(contents)))
    lines = without_page_furniture(lines[: span.start] + lines[span.stop :], notes)
    headings = dict(_headings(lines, {heading_key(line.text) for line in contents}))
    body = _outside_back_matter(lines, headings)
    starts, strays = rule_starts(body)
    if romans := roman_starts(lines):
        if _is_numbered_through(starts, body):
            headings |= {each.index: lines[each.index].text.strip() for each in romans if len(each.rank) == 1}
        else:
            starts, strays = romans, []
    notes += [
        Note(lines[each.index].at, f"rule {each.number} is repeated or out of order") for each in strays
    ]
    book = _sections(lines, headings, {start.index: start for start in starts})
    _take_book_title(book)
    return book


def _is_numbered_through(starts: list[Start], lines: list[Line]) -> bool:
    """Whether these number the book's rules, and are not just the steps of a list or two."""
    ones = sum(bool(start and start.number == "1") for start in (start_of(line.text) for line in lines))
    return any(not start.bare for start in starts) or (ones == 1 and len(starts) > _LONGEST_LIST)


def _headings(lines: list[Line], listed: set[str]) -> Iterator[tuple[int, str]]:
    """The headings that have no number."""
    texts = ["", *(line.text.strip() for line in lines), "", ""]
    in_glossary = begun = False
    for index in range(len(lines)):
        before, text, after, beyond = texts[index : index + 4]
        title, start = text.removesuffix(":"), start_of(text)
        in_glossary = is_named(GLOSSARY, start.rest) or (in_glossary and start.bare) if start else in_glossary
        first, begun = not begun, begun or bool(text)
        if start or not is_title(title) or is_question(text) or is_answer(text):
            continue
        if before and not _RULED.fullmatch(before) and not ends_sentence(before):
            continue
        underlined = _RULED.fullmatch(after) and "  " not in text
        named = is_named(MATTER, title) or is_named(GLOSSARY, title) or heading_key(text) in listed
        if in_glossary:
            found = underlined or (named and (not after or title.casefold() == "credits"))
        else:
            shouted = text.isupper() and len(text) > 3 and not after and not is_named(LABEL, title)
            answers = is_question(texts[max(index - 1, 0)])
            leads = is_question(after or beyond) and text == title and not answers
            found = named or (not first and (underlined or (not before and (shouted or leads))))
        if found:
            in_glossary = is_named(GLOSSARY, title)
            yield index, title


def _outside_back_matter(lines: list[Line], headings: dict[int, str]) -> list[Line]:
    """Blanks a glossary's and an answer's own numbers ("1. A card. 2. A pile."), which start no rule."""
    visible = []
    hidden = False
    for index, line in enumerate(lines):
        start = start_of(line.text)
        if index in headings or is_question(line.text):
            hidden = index not in headings or is_named(GLOSSARY, headings[index])
        elif hidden and start:
            apart = not lines[index - 1].text.strip()
            hidden = not (apart and (is_title(start.rest) or (not start.bare and start.rest[:1].isupper())))
        visible.append(Line(line.at, "Text.") if index in headings or (hidden and start) else line)
    return visible


def _sections(lines: list[Line], headings: dict[int, str], starts: dict[int, Start]) -> Section:
    book = current = Section(1)
    open_rules: list[tuple[Start, Section]] = []
    numbered: list[Section] = []
    for index, line in enumerate(lines):
        if start := starts.get(index):
            while open_rules and not open_rules[-1][0].holds(start):
                open_rules.pop()
            current = Section(line.at, start.number, lines=[Line(line.at, start.rest)])
            (open_rules[-1][1] if open_rules else book).children.append(current)
            open_rules.append((start, current))
            numbered.append(current)
        elif index in headings:
            current = Section(line.at, title=headings[index])
            book.children.append(current)
        else:
            ruled = _RULED.fullmatch(line.text.strip()) and "  " not in lines[index - 1].text.strip()
            current.lines.append(Line(line.at, "") if ruled else line)
    _take_titles(numbered)
    return book


def _take_titles(rules: Sequence[Section]) -> None:
    """Moves each rule's title out of its text, where the source gives one."""
    for rule in rules:
        texts = [line.text.strip() for line in rule.lines]
        if not texts[0] and any(texts[1:2]):
            del rule.lines[0], texts[0]
        heads_text = any(texts[1:]) or str(rule.number).isdigit()
        label = heads_text and (texts[0].istitle() or texts[0].isupper())
        title = texts[0].removesuffix(":") if label else texts[0]
        following = texts[1] if len(texts) > 1 else ""
        stops_short = is_capitalised(title) or len(title.split()) < 4 or len(title) + 25 < len(following)
        quantity = re.match(r"\d[\d.]*(?<!\.) ", following) and title[-1:].islower() and not title.istitle()
        wrapped = following and (following[0].islower() or quantity or not stops_short)
        if is_title(title) and not wrapped and (heads_text or rule.children):
            rule.title = title
            del rule.lines[0]
    # "Cover. A model..." is a title only in a book that makes a habit of it.
    untitled = [rule for rule in rules if rule.title is None]
    run_ins = [
        (rule, found)
        for rule in untitled
        if (found := _RUN_IN.match(rule.lines[0].text.strip()))
        and is_capitalised(found[1])
        and len(found[1].split()) <= 5
        and not is_named(EXAMPLE, found[1])
    ]
    if 3 * len(run_ins) >= len(untitled):
        for rule, found in run_ins:
            rule.title = found[1]
            rule.lines[0] = Line(rule.line, found.string[found.end() :])


def _take_book_title(book: Section) -> None:
    for index, line in enumerate(book.lines):
        if text := line.text.strip():
            following = book.lines[index + 1].text.strip() if index + 1 < len(book.lines) else ""
            if is_title(text) and not is_question(text) and not following[:1].islower():
                book.title = text
                del book.lines[index]
            return
