"""Opening an xlsx or docx file, which is a zip of XML, within the limits."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine import Place, RuleproofError, limits, refusal

_RANGE = re.compile(rb"<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]{0,500}?\bref=[\"']([$\w]+:[$\w]+)")


@contextmanager
def reading_office_file(path: Path, other_format: str) -> Iterator[None]:
    try:
        _refuse_bombs(path)
        with warnings.catch_warnings(action="ignore"):
            yield
    except RuleproofError:
        raise
    except Exception as error:  # A damaged file can make its library raise nearly anything.
        ending = path.suffix[1:].lower()
        message = (
            f"This cannot be read as {ending} ({error}). Save it again as {ending} or as {other_format}."
        )
        raise refusal("import-format", message, Place(str(path))) from None


def too_much(what: str, place: Place) -> RuleproofError:
    return refusal("limit", f"This file is over the limit of {what}. Import it in parts.", place)


def _refuse_bombs(path: Path) -> None:
    """The zip reader holds each part to its declared size, so those sizes can be trusted."""
    place = Place(str(path))
    if path.stat().st_size > limits.FILE_BYTES:
        raise too_much(f"{limits.FILE_BYTES:,} bytes", place)
    with zipfile.ZipFile(path) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
            raise too_much(f"{limits.WORKBOOK_BYTES:,} bytes when unpacked", place)
        tags = 0
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("it is not packed in the usual way")
            with archive.open(part) as packed:
                data = packed.read(part.file_size).replace(b"\0", b"")
            if b"<!DOCTYPE" in data and "media/" not in part.filename:
                raise ValueError("it declares XML entities")
            tags += data.count(b"<") - data.count(b"</") + sum(map(_area, _RANGE.findall(data)))
        if tags > limits.WORKBOOK_CELLS:
            raise too_much(f"{limits.WORKBOOK_CELLS:,} cells, pieces of text and styles", place)


def _area(cells: bytes) -> int:
    """A merged or linked range is unpacked cell by cell."""
    from openpyxl.worksheet.cell_range import CellRange

    size = CellRange(cells.decode()).size
    return size["rows"] * size["columns"]
