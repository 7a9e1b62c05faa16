"""Sheets and JSON files as rows, one for each card."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from engine import Place, limits, read_text, refusal
from site_builder.importing.cards.json_files import Written, json_cards
from site_builder.importing.reading.drafts import Note
from site_builder.importing.reading.file_lists import files_in
from site_builder.importing.reading.office_files import too_much
from site_builder.importing.reading.printable import printable
from site_builder.importing.reading.sheets import (
    DELIMITED,
    WORKBOOKS,
    Cell,
    Row,
    delimited,
    separators,
    words_in,
)
from site_builder.importing.reading.workbooks import workbook

_HEADER_WITHIN = 50


@dataclass(frozen=True, eq=False)
class CardRow:
    file: str
    line: int
    """0 in a JSON file."""
    values: dict[str, Written]
    """By heading."""

    @property
    def place(self) -> Place:
        return Place(self.file, self.line) if self.line else Place(self.file)

    def note(self, reason: str, text: str = "") -> Note:
        return Note(self.line, reason, text, self.file)


def read_rows(paths: Sequence[Path], kind: str, notes: list[Note]) -> list[CardRow]:
    rows: list[CardRow] = []
    for path in files_in(paths, (*DELIMITED, *WORKBOOKS, ".json"), notes):
        own: list[Note] = []
        rows += _read(path, kind, own)
        notes += [replace(note, file=str(path)) for note in own]
        if len(rows) > limits.IMPORT_ENTRIES:
            raise too_much(f"{limits.IMPORT_ENTRIES:,} entries", rows[limits.IMPORT_ENTRIES].place)
    if not rows:
        message = "There is no card here. A sheet needs a row of headings, then a row for each card."
        raise refusal("import-empty", message, Place(str(paths[0])))
    return rows


def _read(path: Path, kind: str, notes: list[Note]) -> list[CardRow]:
    ending, file = path.suffix.lower(), str(path)
    if ending == ".json":
        return [CardRow(file, 0, values) for values in json_cards(path, kind, notes)]
    if ending in WORKBOOKS and path.is_file():
        return [card for sheet in workbook(path, notes) for card in _cards(sheet.rows, file, notes)]
    if ending not in (*DELIMITED, *WORKBOOKS, ".txt"):
        raise refusal("import-format", "Cards are read from CSV, xlsx or JSON. Save it so.", Place(file))
    text = printable(read_text(path))
    opening = [line for line in text.split("\n", 1000)[:1000] if line.strip(',;\t| "')][:_HEADER_WITHIN]
    separator = max(separators(text), key=lambda each: _cells_in_a_header(opening, each))
    return list(_cards(list(delimited(text, separator, file)), file, notes, strict=True))


def _cells_in_a_header(lines: list[str], separator: str) -> tuple[int, int]:
    """The true separator is in the most lines, since a heading seldom holds another."""
    counts = [re.sub(r'"[^"]*"(?=[,;\t|]|$)', "", line).count(separator) for line in lines]
    return sum(map(bool, counts)), next(filter(None, counts), 0)


def _cards(rows: list[Row], file: str, notes: list[Note], *, strict: bool = False) -> Iterator[CardRow]:
    """The header is the first row that is about as full as any. With `strict`, no row may be wider."""
    filled = [sum(map(bool, row.cells)) for row in rows[:_HEADER_WITHIN]]
    if not filled:
        return
    first = next(at for at, count in enumerate(filled) if 3 * count >= 2 * max(filled))
    notes += [Note(row.line, "above the header", words_in(row.cells)) for row in rows[:first]]
    header = rows[first]
    headings = [" ".join(cell.split()) for cell in header.cells]
    if twice := next((each for each in headings if each and headings.count(each) > 1), None):
        message = f"Two columns are headed `{twice}`. Rename one."
        raise refusal("import-cards", message, Place(file, header.line))
    for line, cells in rows[first + 1 :]:
        if strict and any(cells[len(headings) :]):
            cells = _rejoined(cells, len(headings), Place(file, line))
        if cells == header.cells:
            continue
        if sum(map(bool, cells)) == 1 and filled[first] > 3:
            notes.append(Note(line, "left out: a row with one cell is taken for a heading", words_in(cells)))
            continue
        for at, cell in enumerate(cells):
            if cell and not any(headings[at : at + 1]):
                notes.append(Note(line, "cell under no heading", cell))
            elif isinstance(cell, Cell) and cell.link not in (None, cell):
                notes.append(Note(line, "left out: link", f"{cell}: {cell.link}"))
        padded = [*cells, *[""] * len(headings)]
        yield CardRow(
            file, line, {name: str(cell) for name, cell in zip(headings, padded, strict=False) if name}
        )


def _rejoined(cells: list[str], width: int, place: Place) -> list[str]:
    """An unquoted `2,000` may end a row. Any other extra separator could have shifted every cell."""
    last = ",".join(cells[width - 1 :])
    if re.fullmatch(r"\d{1,3}(?:,\d{3})+", last):
        return [*cells[: width - 1], last]
    message = (
        f"This row has {len(cells)} cells, and there are {width} headings. "
        'Put quotation marks around a cell that holds the separator: "Infantry, Core".'
    )
    raise refusal("import-cards", message, place)
