"""What any PO file must keep to, whether it translates a game or the site: its header, and no text twice."""

import gettext
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from engine.content.languages import primary
from engine.content.translations.matching import Key, key_of
from engine.content.translations.po_file import PoMessage
from engine.messages import locale_of
from engine.problems import Problem, refusal


def header(saved: Sequence[PoMessage], name: str) -> str:
    """In small letters."""
    found = re.search(rf"(?im)^{name}:(.*)$", header_of(saved).string)
    return found[1].strip().lower() if found else ""


def header_of(saved: Sequence[PoMessage]) -> PoMessage:
    return next((each for each in saved if not each.id and not each.obsolete), PoMessage(""))


def usual_plurals(language: str) -> str:
    """Without the form that French and others keep for whole millions, which no message counts."""
    from babel.messages.plurals import get_plural

    rule = get_plural(locale_of(language))
    forms = _forms(rule.plural_expr)
    if set(forms) == {0, 2}:
        return f"nplurals=2; plural=(n {'!=' if forms[0] else '>'} 1);"
    return rule.plural_forms


def _forms(expression: str) -> tuple[int, ...]:
    return tuple(map(gettext.c2py(expression), range(200)))


def plurals(saved: Sequence[PoMessage], language: str) -> tuple[int, tuple[int, ...]]:
    """How many forms a plural has in this file, and which of them each count below 200 takes."""
    usual = usual_plurals(language)
    if found := re.fullmatch(
        r"nplurals *= *([1-6]) *; *plural *=([^;]*);?", header(saved, "Plural-Forms") or usual
    ):
        with suppress(ValueError, ZeroDivisionError):
            count, forms = int(found[1]), _forms(found[2])
            if set(forms) <= set(range(count)):
                return count, forms
    message = f"This file's `Plural-Forms` cannot be read. Write `Plural-Forms: {usual}`."
    raise refusal("po-syntax", message, header_of(saved).place)


def file_problems(saved: Sequence[PoMessage], language: str) -> Iterator[Problem]:
    if (said := re.split("[-_@]", header(saved, "Language"))[0]) and said != primary(language):
        message = f"This file is named for `{language}`, but its `Language` is `{said}`. Correct one."
        yield Problem("bad-language", message, header_of(saved).place)
    first: dict[Key, PoMessage] = {}
    for each in (each for each in saved if each.string and not each.obsolete):
        if (other := first.setdefault(key_of(each.context, each.id), each)).forms != each.forms:
            message = f"This text is already translated, at line {other.place.line}. Delete one of the two."
            yield Problem("po-syntax", message, each.place)
