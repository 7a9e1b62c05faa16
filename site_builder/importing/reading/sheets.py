"""The rows of a CSV, TSV or xlsx file, as text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from engine import Place, RuleproofError, limits, refusal

_SEPARATORS = ",;\t|"


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]


def separators(text: str) -> str:
    """Those that the file may use. A spreadsheet can name its own on the first line."""
    named = re.match(r'"?sep=(.)"?\n', text)
    return named[1] if named and named[1] in _SEPARATORS else _SEPARATORS


def delimited(text: str, separator: str, file: str) -> Iterator[Row]:
    # Text copied out of a sheet has tabs and no quoting, so there a quotation mark may be just that.
    for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE):
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True
        )
        rows, line = [], 1
        try:
            for cells in reader:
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


def workbook(path: Path) -> list[Sheet]:
    place = Place(str(path))
    try:
        _refuse_bombs(path, place)
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
            return _sheets(file, place)
    except RuleproofError:
        raise
    except Exception as error:  # A damaged workbook can make openpyxl raise nearly anything.
        message = f"This cannot be read as an xlsx workbook ({error}). Save it again as xlsx or as CSV."
        raise refusal("import-format", message, place) from None


def _too_much(what: str, place: Place) -> RuleproofError:
    return refusal("limit", f"This workbook is over the limit of {what}. Split it, or save it as CSV.", place)


def _refuse_bombs(path: Path, place: Place) -> None:
    """The zip reader holds each part to its declared size, so those sizes can be trusted."""
    if path.stat().st_size > limits.FILE_BYTES:
        raise _too_much(f"{limits.FILE_BYTES:,} bytes", place)
    with zipfile.ZipFile(path) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
            raise _too_much(f"{limits.WORKBOOK_BYTES:,} bytes when unpacked", place)
        tags = 0
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("it is not packed as a workbook is")
            with archive.open(part) as packed:
                data = packed.read(part.file_size).replace(b"\0", b"")
            if b"<!DOCTYPE" in data and "media/" not in part.filename:
                raise ValueError("it declares XML entities")
            tags += data.count(b"<") - data.count(b"</")
        if tags > limits.WORKBOOK_CELLS:
            raise _too_much(f"{limits.WORKBOOK_CELLS:,} cells, strings and styles", place)


def _sheets(file: io.BufferedReader, place: Place) -> list[Sheet]:
    import openpyxl  # Late, since few imports need it.

    sheets = []
    cells = characters = 0
    book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        sheet.reset_dimensions()
        rows = []
        for line, row in enumerate(sheet.iter_rows(), 1):
            texts = [_text(cell) for cell in row]
            # An empty row costs little, and formatting may leave a million of them.
            cells += 10 * len(row) + 1
            characters += sum(map(len, texts))
            if cells > 10 * limits.WORKBOOK_CELLS or characters > limits.FILE_BYTES:
                most = f"{limits.WORKBOOK_CELLS:,} cells and {limits.FILE_BYTES:,} characters"
                raise _too_much(most, place._replace(line=line))
            if any(texts):
                rows.append(Row(line, texts))
        sheets.append(Sheet(sheet.title, rows))
    return sheets


def _text(cell: Any) -> str:
    """What the sheet shows: rule 2.10 is the number 2.1 with two decimal places."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, int | float) and not isinstance(value, bool):
        digits = re.fullmatch(r"0(?:\.(0{1,9}))?(%?)", cell.number_format or "")
        if digits and (digits[1] or digits[2]):
            return f"{value * (100 if digits[2] else 1):.{len(digits[1] or '')}f}{digits[2]}"
        return f"{value:.15g}"
    return str(value).replace("_x000D_", "").replace("\r\n", "\n").strip()
