"""Writes a PO file anew for the texts as they now stand, and loses nothing that translators wrote."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.content.languages import locale_of
from engine.content.translations.matching import matched
from engine.content.translations.po_file import PoMessage, write_po

_UTF8 = "text/plain; charset=UTF-8"


def updated_po(saved: Sequence[PoMessage], wanted: Sequence[PoMessage], language: str, title: str) -> str:
    """The same texts give the same file, so it holds no date and no line numbers."""
    current, left_over = matched(wanted, saved)
    header = next((each for each in saved if not each.id and not each.obsolete), PoMessage(""))
    header = replace(header, string=_headers(header.string, language, title))
    kept = (replace(each, obsolete=True) for each in left_over if each.string or each.comments)
    return write_po([header, *(replace(each, obsolete=False) for each in current), *kept])


def _headers(written: str, language: str, title: str) -> str:
    from babel.messages.plurals import get_plural

    lines = list(filter(None, re.sub("(?im)^content-type:.*", f"Content-Type: {_UTF8}", written).split("\n")))
    defaults = {
        "Project-Id-Version": " ".join(title.split()),
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": _UTF8,
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": get_plural(locale_of(language)).plural_forms,
    }
    given = {line.partition(":")[0].strip().lower() for line in lines}
    lines += (f"{name}: {value}" for name, value in defaults.items() if name.lower() not in given)
    return "".join(f"{line}\n" for line in lines)
