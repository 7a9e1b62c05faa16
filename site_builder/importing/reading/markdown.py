"""A Markdown file as sections. The words under each heading are kept as they were written."""

import re
from collections import Counter
from collections.abc import Sequence, Set
from itertools import pairwise
from urllib.parse import unquote

from engine import markup
from site_builder.importing.matching.id_generation import slug
from site_builder.importing.reading.dialects import plainer
from site_builder.importing.reading.drafts import Line, Note, Section, words_of
from site_builder.importing.reading.headings import CONTENTS, EXAMPLE, is_named, is_title
from site_builder.importing.reading.markdown_words import unmarked
from site_builder.importing.reading.numbering import Start, start_of
from site_builder.importing.reading.portable_markdown import ANCHOR, portable
from site_builder.importing.reading.questions import is_question

_HEADING_ID = re.compile(r"\{:? ?#([^\s{}]+) ?\}$")
_BOLD_START = re.compile(r"(\*\*|__)([^*_]{1,100})\1[:.]?\s*")
_TITLE = re.compile(r"title: *[\"']?(.+?)[\"']?")
_ENTRY_OF_CONTENTS = re.compile(r"\s*(?:[-*+]|[\d.]+)\s+(?:[\d.]+ )?\[[^\]]+\]\(#[^)]*\)\s*")


def read_markdown(lines: list[Line], notes: list[Note], cited_elsewhere: Set[str]) -> Section:
    """The book as one section: its title, the words before the first heading, and its chapters."""
    title, lines = _front_matter(lines, notes)
    book = _sections(portable(plainer(lines, notes), notes))
    first = book.children[0] if book.children else None
    if first and len(book.children) == 1 and first.children and not first.number:
        book = Section(first.line, None, first.title, first.anchors, book.lines + first.lines, first.children)
        notes += [Note(1, "front matter", title)] if title and title != first.title else []
    book.title = book.title or title
    _drop_contents(book, notes)
    _keep_cited_anchors(book, cited_elsewhere)
    return book


def as_written(lines: Sequence[Line]) -> str:
    """The lines without the blank ones around them, or the ruled line that led to the next heading."""
    spaced = zip(lines, [Line(0, ""), *lines], strict=False)
    kept = (line for line, before in spaced if line.verbatim or line.text.strip() or before.text.strip())
    text = "\n".join(line.text for line in kept).rstrip()
    return re.sub(r"(?:\A|\n\n)(?:---|\*\*\*|___)\Z", "", text).strip("\n")


def has_headings(text: str) -> bool:
    return len(re.findall(r"(?m)^#{1,6} \S", text)) > 1


def _front_matter(lines: list[Line], notes: list[Note]) -> tuple[str | None, list[Line]]:
    texts = [line.text.rstrip() for line in lines[:100]]
    if texts[:1] != ["---"] or "---" not in texts[2:] or not re.match(r"[\w-]+:", texts[1]):
        return None, lines
    end = texts.index("---", 2)
    titles = {text: found[1] for text in texts[1:end] if (found := _TITLE.fullmatch(text[:200]))}
    title = next(iter(titles.values()), None)
    if others := words_of([line for line in lines[1:end] if titles.get(line.text.rstrip(), "") != title]):
        notes.append(Note(2, "front matter", others))
    return title, lines[end + 1 :]


def _sections(lines: list[Line]) -> Section:
    tokens = markup.block_parser().parse("\n".join(line.text for line in lines))
    openings = {
        token.map[0]: (token, inline.content, token.map[1])
        for token, inline in pairwise(tokens)
        if token.level == 0 and token.map and token.type in ("heading_open", "paragraph_open")
    }
    book = Section(1)
    nest: list[tuple[int, Start | None, Section]] = [(0, None, book)]
    slugs: Counter[str] = Counter()
    waiting: list[str] = []
    resume = 0
    for index, line in enumerate(lines):
        if index < resume:
            continue
        token, content, end = openings.get(index, (None, "", 0))
        waiting += [] if line.verbatim else ANCHOR.findall(line.text)
        text = line.text if line.verbatim else ANCHOR.sub("", line.text)
        if token and token.type == "heading_open":
            resume = end
            content = " ".join(ANCHOR.sub("", content).split())
            words = unmarked(_HEADING_ID.sub("", content))
            if not words or is_question(words) or is_named(EXAMPLE, words):
                text = words if is_question(words) or not words else f"**{content}**"
                nest[-1][2].lines += [Line(line.at, text), Line(line.at, "")]
                continue
            waiting += [*_HEADING_ID.findall(content), _anchor(words, slugs)]
            _open(nest, int(token.tag[1]), *_heading(words, line.at))
        elif token and (numbered := _numbered_paragraph(text, line.at)):
            _open(nest, 7, *numbered)
        else:
            nest[-1][2].lines.append(line._replace(text=text))
        if text.strip():
            nest[-1][2].anchors += [unquote(anchor) for anchor in waiting]
            waiting = []
    return book


def _open(
    nest: list[tuple[int, Start | None, Section]], level: int, start: Start | None, new: Section
) -> None:
    """A section goes under a higher heading, or under one of its own level whose number holds its own."""
    while nest[-1][0] >= level:
        depth, above, _ = nest[-1]
        if depth == level and above and start and above.holds(start):
            break
        nest.pop()
    nest[-1][2].children.append(new)
    nest.append((level, start, new))


def _heading(words: str, line: int) -> tuple[Start | None, Section]:
    start = start_of(words)
    quantity = (
        start and start.bare and not start.marked and (len(start.number) > 3 or not is_title(start.rest))
    )
    if start is None or quantity:
        return None, Section(line, title=words)
    return start, Section(line, start.number, start.rest or None)


def _numbered_paragraph(text: str, line: int) -> tuple[Start, Section] | None:
    """A paragraph such as "4.2 A model..." or "**4.2 Cover.** A model..." is a rule of its own."""
    bold = _BOLD_START.match(text)
    start = start_of((bold[2] if bold else text).replace("\\.", ".", 2))
    if start is None or start.bare or (not bold and (start.rest[:1].islower() or "." not in start.number)):
        return None
    title, rest = (start.rest.rstrip(".:"), text[bold.end() :]) if bold else ("", start.rest)
    return start, Section(line, start.number, title or None, lines=[Line(line, rest)])


def _anchor(words: str, seen: Counter[str]) -> str:
    """The anchor that code hosts give a heading: a second "Cover" is `cover-1`."""
    slug = re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-")
    seen[slug] += 1
    return slug if seen[slug] == 1 else f"{slug}-{seen[slug] - 1}"


def _drop_contents(book: Section, notes: list[Note]) -> None:
    for section in [book, *book.children]:
        entries = [line for line in section.lines if _ENTRY_OF_CONTENTS.fullmatch(line.text[:300])]
        labelled = section is not book and is_named(CONTENTS, section.title)
        if len(entries) >= (1 if labelled else 3) and (labelled or section is book):
            listed = set(entries)
            section.lines = [line for line in section.lines if line not in listed]
            if labelled and not section.children and not words_of(section.lines):
                book.children.remove(section)
                entries.insert(0, Line(section.line, f"{section.number or ''} {section.title}"))
            notes.append(Note(entries[0].at, "contents list: the site makes its own", words_of(entries)))


def cited_anchors(text: str) -> set[str]:
    return {slug(unquote(anchor)) for anchor in re.findall(r"#([^\s()#<>]+)", text)}


def _keep_cited_anchors(book: Section, cited_elsewhere: Set[str]) -> None:
    """A heading that is linked to becomes an entry even if it has no words of its own."""
    sections = [book]
    for section in sections:
        sections += section.children
    cited = cited_anchors("\n".join(line.text for each in sections for line in each.lines)) | cited_elsewhere
    for section in sections:
        section.anchors = [anchor for anchor in section.anchors if slug(anchor) in cited]
