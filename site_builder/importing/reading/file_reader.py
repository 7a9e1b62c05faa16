"""Any files that can be imported, as one document of drafts."""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from pathlib import Path

from engine import Place, RuleproofError, limits, read_text, refusal
from site_builder.importing.reading.drafts import Document, Draft, Line, Note, Page, Section
from site_builder.importing.reading.faq_sheet import SheetReader
from site_builder.importing.reading.file_lists import files_in
from site_builder.importing.reading.markdown import as_written, cited_anchors, has_headings, read_markdown
from site_builder.importing.reading.office_files import too_much
from site_builder.importing.reading.outline import outline
from site_builder.importing.reading.plaintext import read_plain
from site_builder.importing.reading.printable import printable
from site_builder.importing.reading.prose import prose
from site_builder.importing.reading.questions import is_all_questions, labelled
from site_builder.importing.reading.sheets import DELIMITED, WORKBOOKS
from site_builder.importing.reading.word import read_word
from site_builder.importing.reading.workbooks import workbook

_MARKDOWN = (".md", ".markdown", ".mdown", ".mkd")
_BOOKS = (*_MARKDOWN, ".txt", ".docx")
_MARKDOWN_PIECES = limits.IMPORT_LINES // 4
_OTHER_FORMATS = {
    **dict.fromkeys((".pdf", ".doc", ".odt", ".rtf", ".pages", ".epub"), "docx, plain text or Markdown"),
    **dict.fromkeys((".xls", ".ods", ".numbers"), "xlsx or CSV"),
    **dict.fromkeys((".yaml", ".yml", ".json", ".xml"), "Markdown, plain text or CSV"),
}


def read_document(paths: Sequence[Path], columns: Mapping[str, str], day_first: bool | None) -> Document:
    whole = Document()
    files = files_in(paths, (*_BOOKS, *DELIMITED, *WORKBOOKS), whole.notes)
    books = [file for file in files if file.suffix.lower() in _BOOKS]
    linking = [file for file in books if file.suffix.lower() in _MARKDOWN] if books[1:] else []
    cited = {anchor for file in linking for anchor in cited_anchors(read_text(file))}
    parts: dict[str, Document] = {}
    for file in files:
        # Beside a sheet, a book is still a book: the columns that were named are the sheet's.
        named = {} if file in books and len(books) < len(files) else columns
        parts[str(file)] = _read(file, SheetReader(str(file), named, day_first), cited, len(books))
        _refuse_excess(parts[str(file)], sum(len(part.drafts) for part in parts.values()), Place(str(file)))
    _join(parts, whole)
    if not whole.drafts:
        first = next((note for note in whole.notes if note.line), None)
        seen = f" Line {first.line}: {first.reason}." if first else ""
        message = f"There is no rule, term or answered question in this file.{seen}"
        raise refusal("import-empty", message, Place(first.file if first else str(files[0])))
    return whole


def _join(parts: Mapping[str, Document], whole: Document) -> None:
    """Chapters are numbered on from file to file. Topics that differ only in case are one."""
    chapters: dict[tuple[str, str], int] = {}
    for file, part in parts.items():
        for number in filter(None, (draft.page.number for draft in part.drafts)):
            chapters.setdefault((file, number), len(chapters) + 1)
    pages: dict[tuple[str, str], Page] = {}
    copies: dict[Draft | None, Draft] = {}
    for file, part in parts.items():
        for draft in part.drafts:
            page = draft.page
            if page.number:
                page = page.numbered(f"{chapters[file, page.number]:0{max(2, len(str(len(chapters))))}}")
            page = pages.setdefault((page.path, page.title.casefold()), page)
            copies[draft] = replace(draft, file=file, page=page, parent=copies.get(draft.parent))
        notes = part.notes if part.drafts else [*part.notes, Note(0, "nothing to import in this file")]
        if part.title and whole.title and part.title != whole.title:
            notes.append(Note(1, "left out: the title of this file, whose headings are topics", part.title))
        whole.title = whole.title or part.title
        whole.notes += [replace(note, file=file) for note in notes]
        whole.pictures |= part.pictures
    whole.drafts = list(copies.values())


def _refuse_excess(document: Document, entries: int, place: Place) -> None:
    if entries > limits.IMPORT_ENTRIES:
        line = document.drafts[limits.IMPORT_ENTRIES - entries].line
        raise too_much(f"{limits.IMPORT_ENTRIES:,} entries", place._replace(line=line))
    for draft in document.drafts:
        if len(draft.text) + len(draft.title or "") > limits.PROSE_LENGTH:
            raise _too_long(place._replace(line=draft.line))


def _too_long(place: Place) -> RuleproofError:
    message = (
        f"The text that starts here is over the limit of {limits.PROSE_LENGTH:,} characters for one entry. "
        "Divide it with headings or rule numbers."
    )
    return refusal("limit", message, place)


def _read(path: Path, sheets: SheetReader, cited: Set[str], books: int) -> Document:
    ending = path.suffix.lower()
    notes: list[Note] = []

    def outlined(book: Section, is_markdown: bool) -> Document:
        is_flat = not any(child.children for child in book.children)
        is_part = books > 2 and not any(child.number for child in book.children)
        if books > 1 and book.title and (is_flat or is_part):
            book = Section(1, children=[book])  # Its title is a chapter's, not the game's.
        return outline(book, as_written if is_markdown else prose, notes)

    if ending in _OTHER_FORMATS:
        cards = " If it holds cards, add --cards KIND." * (ending == ".json")
        message = f"A {ending} file cannot be imported. Save it as {_OTHER_FORMATS[ending]} first.{cards}"
        raise refusal("import-format", message, Place(str(path)))
    if ending in WORKBOOKS and path.is_file():
        return sheets.sheets(workbook(path, notes), notes)
    word = read_word(path, notes) if ending == ".docx" and path.is_file() else None
    if word and word.is_html:
        book = read_markdown([Line(0, line) for line in word.text.split("\n")], notes, cited)
        return replace(outlined(book, True), pictures=word.pictures)
    text = word.text if word else read_text(path)
    if text.count("\n") > limits.IMPORT_LINES:
        raise too_much(f"{limits.IMPORT_LINES:,} lines", Place(str(path), limits.IMPORT_LINES + 1))
    if ending in DELIMITED or sheets.columns or re.match(r"(?im)questions?\t", text):
        return sheets.delimited(printable(text))
    written = enumerate(text.split("\n"), 1)
    lines = [Line(0 if word else at, part) for at, line in written for part in printable(line).split("\n")]
    if long := next((line for line in lines if len(line.text) > limits.PROSE_LENGTH), None):
        raise _too_long(Place(str(path), long.at))
    if not has_headings(text) and not _is_numbered(text) and is_all_questions(lines):
        lines = labelled(lines)
    if has_headings(text) or (ending in _MARKDOWN and not _is_numbered(text)):
        # Markdown is slow to parse, so what would be refused afterwards is refused before.
        pieces = sum(bool(line.text.strip()) + line.text.count("<") - line.text.count("</") for line in lines)
        if pieces > _MARKDOWN_PIECES:
            raise too_much(f"{_MARKDOWN_PIECES:,} lines and tags of Markdown", Place(str(path)))
        return outlined(read_markdown(lines, notes, cited), True)
    return outlined(read_plain(lines, notes), False)


def _is_numbered(text: str) -> bool:
    """Whether a Markdown file is really numbered text: it has rule numbers, and no headings or bold."""
    return bool(re.search(r"(?m)^ *\d+\.\d", text)) and not re.search(r"(?m)^#|^===|\*\*", text)
