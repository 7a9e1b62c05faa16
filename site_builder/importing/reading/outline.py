"""Sections as drafts: what is a rule, a term or a FAQ, and which topic file each belongs in."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from site_builder.importing.matching.id_generation import slug
from site_builder.importing.reading.drafts import Document, Draft, Line, Note, Page, Section, words_of
from site_builder.importing.reading.glossary import terms_in, with_aliases
from site_builder.importing.reading.headings import GLOSSARY, QUESTIONS, is_named
from site_builder.importing.reading.markdown_words import unmarked
from site_builder.importing.reading.questions import QuestionAndAnswer, exchanges, labelled

_BARE_HEADING = "heading with no rule under it"
_PAGE_RULES = 150
"""More than this makes a page too long for a phone, so a chapter is split at its sections."""


def outline(book: Section, markdown: Callable[[Sequence[Line]], str], notes: list[Note]) -> Document:
    """`markdown` turns lines of the source into an entry's text."""
    walk = _Walk(markdown, Document(book.title, notes=notes))
    _mark_headed_questions(book, in_faq=False)
    chapters = list(book.children)
    opening, asked = exchanges(book.lines)
    only_questions = bool(asked or chapters) and not any(map(_holds_entries, chapters))
    if words_of(opening) and only_questions:
        notes.append(
            Note(next(line.at for line in opening if line.text.strip()), "preamble", words_of(opening))
        )
    elif chapters and (chapters[0].title or "").casefold() == "introduction":
        chapters[0].lines[:0] = [*opening, Line(book.line, "")]
        chapters[0].anchors += book.anchors
    elif words_of(opening) or book.anchors:
        title = "Introduction" if chapters else book.title or "Rules"
        chapters.insert(0, Section(book.line, title=title, anchors=book.anchors, lines=opening))
    walk.add_questions(asked, faq_page(""))
    for page, sections in _pages(chapters, book.title or "Rules"):
        home = faq_page(page.title) if only_questions else page
        before = len(walk.document.drafts)
        for section in sections:
            walk.add(section, home, None, leads=section.title == page.title)
        if len(walk.document.drafts) == before:
            notes.append(Note(sections[0].line, _BARE_HEADING, page.title))
    return walk.document


def faq_page(topic: str) -> Page:
    if not topic or is_named(QUESTIONS, topic):
        return Page(slug(topic) or "faq", topic or "FAQ")
    return Page(f"faq-{slug(topic)}".rstrip("-"), f"FAQ: {topic}")


def _size(section: Section) -> int:
    return 1 + sum(map(_size, section.children))


def _holds_entries(section: Section) -> bool:
    """Whether there is more to a section than questions and answers."""
    return bool(words_of(exchanges(section.lines)[0])) or any(map(_holds_entries, section.children))


def _mark_headed_questions(section: Section, *, in_faq: bool) -> None:
    """Under a heading such as "FAQ", a heading or a line that asks something is a question like any other."""
    in_faq = in_faq or is_named(QUESTIONS, section.title)
    if in_faq and not (section.title or "").endswith("?"):
        section.lines = labelled(section.lines)
    others = []
    for child in section.children:
        if in_faq and (child.title or "").endswith("?") and not child.children:
            question = " ".join(filter(None, (child.number, child.title)))
            section.lines += [Line(child.line, f"Q: {question}"), Line(child.line, ""), *child.lines]
        else:
            _mark_headed_questions(child, in_faq=in_faq)
            others.append(child)
    section.children = others


def _pages(chapters: list[Section], title: str) -> Iterator[tuple[Page, list[Section]]]:
    groups = list(_groups(chapters, title))
    for place, (name, sections) in enumerate(groups, 1):
        path = f"{place:0{max(2, len(str(len(groups))))}}-{slug(name) or 'rules'}"
        chapter = sections[0]
        long = len(sections) == 1 and _size(chapter) > _PAGE_RULES and not is_named(GLOSSARY, chapter.title)
        parts = list(_groups(chapter.children, name)) if long else []
        if len(parts) < 2:
            yield Page(path, name), sections
            continue
        heading = Section(chapter.line, chapter.number, chapter.title, chapter.anchors, chapter.lines)
        parts[0][1].insert(0, heading)
        for order, (part, members) in enumerate(parts, 1):
            yield (
                Page(f"{path}/{order:0{max(2, len(str(len(parts))))}}-{slug(part) or 'rules'}", part),
                members,
            )


def _groups(sections: list[Section], title: str) -> Iterator[tuple[str, list[Section]]]:
    """A titled section is a topic. Where none has rules of its own, or none a title, they share one."""
    flat = not any(section.children for section in sections)

    def stands_alone(section: Section) -> bool:
        special = is_named(GLOSSARY, section.title) or bool(exchanges(section.lines)[1])
        return section.title is not None and (special or not flat)

    for alone, group in groupby(sections, key=stands_alone):
        if alone:
            yield from ((section.title or title, [section]) for section in group)
            continue
        runs: list[list[Section]] = [[]]
        size = 0
        for section in group:
            if size >= _PAGE_RULES:
                runs.append([])
                size = 0
            runs[-1].append(section)
            size += _size(section)
        for run in runs:
            yield (title if len(runs) == 1 else f"{title}, from {run[0].number or run[0].title}"), run


@dataclass
class _Walk:
    markdown: Callable[[Sequence[Line]], str]
    document: Document

    def add(self, section: Section, page: Page, parent: Draft | None, *, leads: bool = False) -> None:
        lines, asked = exchanges(section.lines)
        children = section.children
        terms: list[Section] = []
        if is_named(GLOSSARY, section.title) and not any(child.number for child in children):
            lines, terms = self._terms(lines, children)
            children = []
        text = self.markdown(lines)
        heads = any(map(_holds_entries, children)) or not (asked or terms or children)
        if text or section.anchors or (heads and (section.number or not leads)):
            rule = Draft(
                "rule",
                section.line,
                page,
                section.title,
                text,
                section.number,
                parent,
                tuple(section.anchors),
            )
            self.document.drafts.append(rule)
            parent = rule if section.number or not leads else None
        elif section.number or not leads or not (asked or terms or children):
            heading = " ".join(filter(None, (section.number, section.title)))
            self.document.notes.append(Note(section.line, _BARE_HEADING, heading))
        for term in terms:
            self._add_term(term, page)
        self.add_questions(asked, page)
        for child in children:
            self.add(child, page, parent)

    def add_questions(self, asked: list[QuestionAndAnswer], page: Page) -> None:
        for each in asked:
            question = unmarked(self.markdown(each.question)).strip("*_ ")
            answer, line = self.markdown(each.answer).strip(), each.written[0].at
            if question and answer:
                self.document.drafts.append(Draft("faq", line, page, question, answer, cites=each.cites))
            else:
                reason = "question with no answer" if question else "answer with no question"
                self.document.notes.append(Note(line, reason, words_of(each.written)))

    def _terms(self, lines: list[Line], headed: list[Section]) -> tuple[list[Line], list[Section]]:
        opening, terms, dividers = terms_in(lines)
        for term in terms:
            term.title = unmarked(self.markdown([Line(term.line, term.title or "")]))
        for section in headed:
            if section.children or len(section.title or "") == 1:
                more, inner = self._terms(section.lines, section.children)
                terms += [Section(section.line, None, section.title, section.anchors, more), *inner]
            else:
                terms.append(section)
        if dividers:
            self.document.notes.append(Note(dividers[0].at, "dividers in the glossary", words_of(dividers)))
        return opening, terms

    def _add_term(self, term: Section, page: Page) -> None:
        title, aliases = with_aliases(term.title or "")
        if title and (text := self.markdown(term.lines).strip()):
            anchors = (*term.anchors, slug(title))
            self.document.drafts.append(
                Draft("term", term.line, page, title, text, anchors=anchors, aliases=aliases)
            )
        else:
            words = f"{term.title} {words_of(term.lines)}".strip()
            self.document.notes.append(Note(term.line, "term with no definition", words))
