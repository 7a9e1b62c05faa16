"""The rows of a sheet, and how a CSV or TSV file is cut into them."""

import csv
import datetime
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from engine import Place, refusal

DELIMITED = (".csv", ".tsv", ".tab")
WORKBOOKS = (".xlsx", ".xlsm")
_SEPARATORS = ",;\t|"


class Cell(str):
    """A workbook's cell, which may hold more than it shows. The rows that it is merged over share it."""

    link: str | None = None
    date: datetime.date | None = None


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]


def words_in(cells: list[str]) -> str:
    return " | ".join(filter(None, cells))


def separators(text: str) -> str:
    """Those that the file may use. A spreadsheet can name its own on the first line."""
    named = re.match(r'"?sep=(.)"?\n', text)
    return named[1] if named and named[1] in _SEPARATORS else _SEPARATORS


def delimited(text: str, separator: str, file: str) -> Iterator[Row]:
    lines = text.split("\n")
    # Text copied out of a sheet has tabs and no quoting, so there a quotation mark may be just that.
    for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE):
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True
        )
        rows, line = [], 1
        try:
            for cells in reader:
                if quoting == csv.QUOTE_MINIMAL and _are_rows(lines[line - 1 : reader.line_num], separator):
                    message = (
                        "A quotation mark in this row opens a cell that runs over what looks like the next "
                        'row. If the mark is part of the text, write the cell like """Charge". If the lines '
                        "are one cell, put a space in place of the separator inside it."
                    )
                    raise refusal("import-quote", message, Place(file, line))
                if any(map(str.strip, cells)) and not (line == 1 and cells[0].startswith("sep=")):
                    rows.append(Row(line, [cell.strip() for cell in cells]))
                line = reader.line_num + 1
        except csv.Error as error:
            if separator == "\t" and quoting == csv.QUOTE_MINIMAL:
                continue
            if "field limit" in str(error):
                message = (
                    f"A cell in this row is over the limit of {csv.field_size_limit():,} characters. "
                    "Shorten it, or close the quotation mark that opens it."
                )
                raise refusal("limit", message, Place(file, line)) from None
            message = (
                "A quotation mark in this row opens a cell and does not close it at its end. Put the whole "
                'cell in quotation marks and double those inside it: "Within 3"" of it".'
            )
            raise refusal("import-quote", message, Place(file, line)) from None
        yield from rows
        return


def _are_rows(lines: list[str], separator: str) -> bool:
    """Whether a quoted cell's lines are really rows, between a stray quotation mark and an inch mark."""
    if len(lines) < 2 or len({line.count(separator) for line in lines if line.strip()}) > 1:
        return False
    inside = "\n".join(lines[1:]).replace('""', "").partition('"')[0]
    tight = re.search(rf"\D{re.escape(separator)}\S", inside)
    return bool(tight and (separator == "\t" or inside[-1].isdigit() or f"?{separator}" in inside))
