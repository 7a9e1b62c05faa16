"""Any file that can be imported, as drafts."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from engine import Place, RuleproofError, limits, read_text, refusal
from site_builder.importing.reading.drafts import Document, Line, Note
from site_builder.importing.reading.faq_sheet import SheetReader
from site_builder.importing.reading.markdown import as_written, has_headings, read_markdown
from site_builder.importing.reading.outline import outline
from site_builder.importing.reading.plaintext import read_plain
from site_builder.importing.reading.prose import prose
from site_builder.importing.reading.questions import is_all_questions, labelled
from site_builder.importing.reading.sheets import Row, Sheet, workbook

_MARKDOWN = (".md", ".markdown", ".mdown", ".mkd")
_MARKDOWN_PIECES = limits.IMPORT_LINES // 4
_OTHER_FORMATS = {
    **dict.fromkeys((".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".epub"), "plain text or Markdown"),
    **dict.fromkeys((".xls", ".ods", ".numbers"), "xlsx or CSV"),
    **dict.fromkeys((".yaml", ".yml", ".json", ".xml"), "Markdown, plain text or CSV"),
}
_BREAKS = re.compile("[\v\f\x85\u2028\u2029]")
_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ud800-\udfff\ufeff\ufffe\uffff]"
)
_SPACES = re.compile("[\xa0\u2000-\u200a\u202f]")


def read_document(path: Path, columns: Mapping[str, str], day_first: bool | None) -> Document:
    document = _read(path, SheetReader(str(path), columns, day_first))
    place = Place(str(path))
    if not document.drafts:
        first = document.notes[0] if document.notes else None
        seen = f" Line {first.line}: {first.reason}." if first else ""
        message = f"There is no rule, term or answered question in this file.{seen}"
        raise refusal("import-empty", message, place)
    if len(document.drafts) > limits.IMPORT_ENTRIES:
        line = document.drafts[limits.IMPORT_ENTRIES].line
        raise _too_many(f"{limits.IMPORT_ENTRIES:,} entries", place._replace(line=line))
    for draft in document.drafts:
        if len(draft.text) + len(draft.title or "") > limits.PROSE_LENGTH:
            raise _too_long(place._replace(line=draft.line))
    return document


def _too_many(most: str, place: Place) -> RuleproofError:
    return refusal("limit", f"This file is over the limit of {most}. Import it in parts.", place)


def _too_long(place: Place) -> RuleproofError:
    message = (
        f"The text that starts here is over the limit of {limits.PROSE_LENGTH:,} characters for one entry. "
        "Divide it with headings or rule numbers."
    )
    return refusal("limit", message, place)


def _read(path: Path, sheets: SheetReader) -> Document:
    ending = path.suffix.lower()
    if ending in _OTHER_FORMATS:
        message = f"A {ending} file cannot be imported. Save it as {_OTHER_FORMATS[ending]} first."
        raise refusal("import-format", message, Place(str(path)))
    if ending in (".xlsx", ".xlsm") and path.is_file():
        return sheets.sheets([_printable_sheet(sheet) for sheet in workbook(path)])
    text = read_text(path)
    if text.count("\n") > limits.IMPORT_LINES:
        raise _too_many(f"{limits.IMPORT_LINES:,} lines", Place(str(path), limits.IMPORT_LINES + 1))
    if ending in (".csv", ".tsv", ".tab") or sheets.columns or re.match(r"(?im)questions?\t", text):
        return sheets.delimited(_printable(text))
    written = enumerate(text.split("\n"), 1)
    lines = [Line(at, part) for at, line in written for part in _printable(line).split("\n")]
    if long := next((line for line in lines if len(line.text) > limits.PROSE_LENGTH), None):
        raise _too_long(Place(str(path), long.at))
    notes: list[Note] = []
    if not has_headings(text) and not _is_numbered(text) and is_all_questions(lines):
        lines = labelled(lines)
    if has_headings(text) or (ending in _MARKDOWN and not _is_numbered(text)):
        # Markdown is slow to parse, so what would be refused afterwards is refused before.
        pieces = sum(bool(line.text.strip()) + line.text.count("<") - line.text.count("</") for line in lines)
        if pieces > _MARKDOWN_PIECES:
            raise _too_many(f"{_MARKDOWN_PIECES:,} lines and tags of Markdown", Place(str(path)))
        return outline(read_markdown(lines, notes), as_written, notes)
    return outline(read_plain(lines, notes), prose, notes)


def _is_numbered(text: str) -> bool:
    """Whether a Markdown file is really numbered text: it has rule numbers, and no headings or bold."""
    return bool(re.search(r"(?m)^ *\d+\.\d", text)) and not re.search(r"(?m)^#|^===|\*\*", text)


def _printable(text: str) -> str:
    return _SPACES.sub(" ", _UNPRINTABLE.sub("", _BREAKS.sub("\n", text)))


def _printable_sheet(sheet: Sheet) -> Sheet:
    return replace(
        sheet, rows=[Row(line, [_printable(c).strip() for c in cells]) for line, cells in sheet.rows]
    )
