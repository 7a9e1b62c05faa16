"""A file's text, however it was saved."""

import codecs
import unicodedata
from pathlib import Path

from engine import limits
from engine.problems import Place, refusal

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def read_text(path: Path) -> str:
    """The text with plain line ends and composed accents, so that equal words compare equal."""
    place = Place(str(path))
    try:
        if path.exists() and not path.is_file():
            raise refusal("unreadable", "This is not an ordinary file. Name a text file.", place)
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise refusal("unreadable", f"This file cannot be read: {error.strerror}.", place) from None
    if len(data) > limits.FILE_BYTES:
        message = f"This file is over the limit of {limits.FILE_BYTES:,} bytes. Split it into smaller files."
        raise refusal("limit", message, place)
    text = _decoded(data, place).lstrip("\ufeff").removesuffix("\x1a")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return _composed(text)


def _composed(text: str) -> str:
    """Composes in short pieces, because sorting one endless run of accents takes quadratic time."""
    if text.isascii():
        return text
    pieces, start = [], 0
    while start < len(text):
        end = text.rfind(" ", start + 1, start + 500)
        end = end if end > 0 else start + 500
        pieces.append(unicodedata.normalize("NFC", text[start:end]))
        start = end
    return "".join(pieces)


def _decoded(data: bytes, place: Place) -> str:
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        message = (
            f"The byte 0x{data[error.start]:02X} is no character in {encoding.upper()}, which the rest of "
            "this file seems to use. Retype that character, and save the file as UTF-8."
        )
        raise refusal("encoding", message, place._replace(line=line)) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        message = "This is not a text file: it holds a zero byte. Save it as plain text, in UTF-8."
        raise refusal("encoding", message, place._replace(line=line))
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:1000]
    if start.count(0) > len(start) // 8:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    if data.isascii():
        return "utf-8"
    # Windows-1252 text seldom forms a UTF-8 character by chance, so a file that has as many of those
    # as it has faults is damaged UTF-8, which Windows-1252 would silently garble.
    valid = data.decode("utf-8", "ignore")
    faults = len(data) - len(valid.encode())
    wide = len(valid) - len(valid.encode("ascii", "ignore"))
    return "utf-8" if wide >= faults else "windows-1252"
