"""Writes a PO file anew for the texts as they now stand, and loses nothing that translators wrote."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.content.translations.matching import matched
from engine.content.translations.po_checks import header_of, plurals, usual_plurals
from engine.content.translations.po_file import PoMessage, write_po

_UTF8 = "text/plain; charset=UTF-8"


def updated_po(
    saved: Sequence[PoMessage],
    wanted: Sequence[PoMessage],
    language: str,
    title: str,
    keep_obsolete: bool = True,
) -> str:
    """The same texts give the same file, so it holds no date and no line numbers."""
    current, left_over = matched(wanted, saved)
    header = replace(header_of(saved), string=_headers(header_of(saved).string, language, title))
    count = plurals([header], language)[0] if any(each.plural for each in wanted) else 1
    kept = (replace(each, obsolete=True) for each in left_over if any(each.forms) or each.comments)
    return write_po([header, *(_live(each, count) for each in current), *(kept if keep_obsolete else ())])


def _live(message: PoMessage, count: int) -> PoMessage:
    """With a line for each plural form that is still to be written."""
    rest = message.plural_strings + ("",) * (count - len(message.forms)) if message.plural else ()
    return replace(message, obsolete=False, plural_strings=rest)


def _headers(written: str, language: str, title: str) -> str:
    lines = list(filter(None, re.sub("(?im)^content-type:.*", f"Content-Type: {_UTF8}", written).split("\n")))
    defaults = {
        "Project-Id-Version": " ".join(title.split()),
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": _UTF8,
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": usual_plurals(language),
    }
    given = {line.partition(":")[0].strip().lower() for line in lines}
    lines += (f"{name}: {value}" for name, value in defaults.items() if name.lower() not in given)
    return "".join(f"{line}\n" for line in lines)
