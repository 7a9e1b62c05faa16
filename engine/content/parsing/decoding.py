"""A file's text, however it was saved."""

import unicodedata
from collections.abc import Callable
from pathlib import Path

import chardet

from engine import limits
from engine.problems import Place, refusal

# What people save in. Offered every old code page, chardet takes a lone Windows `£` or `…` for one of DOS's.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "mac-roman", "cp932", "cp949", "gb18030", "big5"),
)


def encoding_of(data: bytes) -> str:
    """What chardet takes for no text at all counts as UTF-8, so that the faulty line can be named."""
    found = chardet.detect(data, max_bytes=limits.FILE_BYTES, include_encodings=_ENCODINGS)
    return found["encoding"] or "utf-8"


def read_text(path: Path, encoding: Callable[[bytes], str] = encoding_of) -> str:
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
    text = _decoded(data, encoding(data), place).lstrip("\ufeff").removesuffix("\x1a")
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


def _decoded(data: bytes, encoding: str, place: Place) -> str:
    if not encoding.upper().startswith("UTF") and _is_damaged_utf8(data):
        encoding = "utf-8"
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


def _is_damaged_utf8(data: bytes) -> bool:
    """A code page seldom forms a UTF-8 character by chance, and would silently garble every true one."""
    valid = data.decode("utf-8", "ignore")
    faults = len(data) - len(valid.encode())
    wide = len(valid) - len(valid.encode("ascii", "ignore"))
    return 0 < faults <= wide
