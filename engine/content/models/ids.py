"""Ids become file names and addresses, so they hold nothing that either gives a meaning to."""

import re
import unicodedata

_LONGEST = 120
"""In bytes, which leaves room for an ending within any file system's limit on a name."""
_COMMON = re.compile(r"[^\W_]\w*(?:(?:-+|\.)\w+)*")


def id_fault(text: str) -> str | None:
    """Why a text cannot be an id, and what to write; None if it can."""
    if len(text.encode(errors="replace")) > _LONGEST:
        return f"`{text[:40]}...` is too long for an id. Write one of at most {_LONGEST} plain letters."
    # Many scripts write vowels as combining marks, which `\w` leaves out.
    letters = text if text.isascii() else "".join(_as_letter(character) for character in text)
    if _COMMON.fullmatch(letters):
        return None
    better = "-".join(re.findall(r"[^\W_]+", text.lower()))
    return f"`{text}` cannot be an id. An id is letters and digits, with `-`, `_` or `.` between them." + (
        f" Write `{better}`." if better else ""
    )


def _as_letter(character: str) -> str:
    return "a" if unicodedata.category(character) in ("Mn", "Mc") else character


def folded(id: str) -> str:
    """The same for ids that some file systems take for one name."""
    return unicodedata.normalize("NFKC", id).casefold()
