"""An xlsx file as it shows on the screen. What it hides, strikes out or cannot work out becomes a note."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from engine import Place, limits
from site_builder.importing.reading.drafts import Note
from site_builder.importing.reading.number_formats import format_date, format_number
from site_builder.importing.reading.office_files import reading_office_file, too_much
from site_builder.importing.reading.printable import printable
from site_builder.importing.reading.sheets import Cell, Row, Sheet, words_in


def workbook(path: Path, notes: list[Note]) -> list[Sheet]:
    import openpyxl  # Late, since few imports need it.

    with reading_office_file(path, "CSV"):
        data = path.read_bytes()
        values = openpyxl.load_workbook(BytesIO(data), data_only=True, keep_links=False, rich_text=True)
        formulas = openpyxl.load_workbook(BytesIO(data), keep_links=False)
        reader = _Reader(Place(str(path)), notes)
        sheets = [
            Sheet(each.title, list(reader.rows(each, formulas[each.title]))) for each in values.worksheets
        ]
    return [sheet for sheet in sheets if sheet.rows]


class _Reader:
    def __init__(self, place: Place, notes: list[Note]) -> None:
        self._place, self._notes = place, notes
        self._cells = self._characters = 0

    def rows(self, sheet: Any, formulas: Any) -> Iterator[Row]:
        where = f" in sheet {sheet.title}" if len(sheet.parent.worksheets) > 1 else ""
        grid: defaultdict[int, dict[int, str]] = defaultdict(dict)
        # The public ways to walk a sheet make a cell for every gap in it.
        for (line, column), cell in sheet._cells.items():
            written = formulas._cells.get((line, column))
            formula = str(written.value) if written and written.data_type == "f" else ""
            grid[line][column] = self._displayed(cell, formula, where)
        for merged in sheet.merged_cells.ranges:
            for line in range(merged.min_row + 1, merged.max_row + 1):
                grid[line][merged.min_col] = grid[merged.min_row].get(merged.min_col, "")
        hidden = [range(each.min, each.max + 1) for each in sheet.column_dimensions.values() if each.hidden]
        for line, row in sorted(grid.items()):
            cells = [row.get(column, "") for column in range(1, max(row, default=0) + 1)]
            self._count(cells, line)
            if not any(cells):
                continue
            if sheet.sheet_state != "visible":
                self._notes.append(Note(line, f"left out: sheet {sheet.title} is hidden", words_in(cells)))
            elif sheet.row_dimensions[line].hidden:
                self._notes.append(Note(line, f"left out: hidden row{where}", words_in(cells)))
            else:
                for column in (at for at in row if row[at] and any(at in span for span in hidden)):
                    self._notes.append(Note(line, f"left out: hidden column{where}", row[column]))
                    cells[column - 1] = ""
                yield from [Row(line, cells)] if any(cells) else []

    def _count(self, cells: list[str], line: int) -> None:
        self._cells += len(cells)
        self._characters += sum(map(len, cells))
        if self._cells > limits.WORKBOOK_CELLS or self._characters > limits.FILE_BYTES:
            most = f"{limits.WORKBOOK_CELLS:,} cells and {limits.FILE_BYTES:,} characters"
            raise too_much(most, self._place._replace(line=line))

    def _displayed(self, cell: Any, formula: str, where: str) -> str:
        def leave_out(cause: str, words: str) -> str:
            self._notes.append(Note(cell.row, f"left out: {cause}{where}", f"{cell.coordinate}: {words}"))
            return ""

        if cell.value is None:
            unworked = formula and cell.data_type != "str"
            return leave_out("formula with no saved value", formula) if unworked else ""
        if cell.data_type == "e":
            return leave_out("error in a cell", cell.value)
        runs = list(_runs(cell))
        if struck := " ".join(_decoded(words) for words, is_struck in runs if is_struck).strip():
            leave_out("struck out", struck)
        text = _decoded("".join(words for words, is_struck in runs if not is_struck))
        shown = Cell(re.sub(" +", " ", text) if struck else text)
        linked = re.match(r'(?i)=HYPERLINK\("([^"]+)"', formula)
        shown.link = linked[1] if linked else cell.hyperlink and cell.hyperlink.target
        shown.date = cell.value.date() if isinstance(cell.value, datetime.datetime) else None
        return shown


def _runs(cell: Any) -> Iterator[tuple[str, bool]]:
    """The cell's stretches of text, and whether each is struck out."""
    value, struck = cell.value, bool(cell.font.strike)
    if isinstance(value, list):
        for run in value:
            yield str(run), struck if isinstance(run, str) else bool(run.font.strike)
    elif isinstance(value, datetime.datetime | datetime.time):
        yield format_date(value, cell.number_format), struck
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield format_number(value, cell.number_format), struck
    else:
        yield str(value), struck


def _decoded(text: str) -> str:
    """A workbook writes a control character as `_x000B_`."""
    return printable(re.sub(r"_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), text)).strip()
