"""The codes of languages, such as `de` and `pt-BR`."""

import re
from functools import cache

from engine.messages import locale_of
from engine.problems import NOWHERE, Place, refusal

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?", re.IGNORECASE | re.ASCII)


def language_code(written: str, place: Place = NOWHERE) -> str:
    """As a page's `lang` spells it: `pt_br` gives `pt-BR`. Raises if it is no language."""
    from babel import Locale, localedata  # Late, since a game in English alone needs none of it.

    if (found := _CODE.fullmatch(written)) and localedata.exists(found[1].lower()):
        script, region = (found[2] or "").title(), (found[3] or "").upper()
        return "-".join(filter(None, (found[1].lower(), script, region)))
    names = Locale("en").languages.items()
    meant = next((code for code, name in names if name.casefold() == written.casefold()), None)
    advice = f"`{meant}`" if meant else "one such as `de`, `fr` or `pt-BR`"
    raise refusal("bad-language", f"`{written[:40]}` is not a language's code. Write {advice}.", place)


def primary(code: str) -> str:
    return code.partition("-")[0]


@cache
def number_marks(code: str) -> tuple[str, str]:
    """The decimal mark, and the one between thousands."""
    if code == "en":
        return ".", ","
    from babel.numbers import get_decimal_symbol, get_group_symbol

    return get_decimal_symbol(locale_of(code)), get_group_symbol(locale_of(code))


def groups_in_pairs(code: str) -> bool:
    """As Hindi does, in `1,00,000`."""
    return code != "en" and locale_of(code).decimal_formats[None].grouping == (3, 2)


def leads_with_percent(code: str) -> bool:
    """As Turkish does, in `%50`."""
    return code != "en" and "%" in locale_of(code).percent_formats[None].prefix[0]
