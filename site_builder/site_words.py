"""The site's own words in a language: those that ship in `locales/`, under those that an owner wrote."""

import gettext
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

from engine import Place, Problem, RuleproofError, read_text
from engine.messages import ENGLISH, PLACEHOLDER, TAG, Catalogue
from site_builder.message_extraction import extract, source_files
from site_builder.settings import settings_files

SHIPPED = Path(__file__).with_name("locales")


@dataclass(frozen=True)
class SiteWords:
    catalogue: Catalogue
    problems: Sequence[Problem] = ()
    """Warnings about the owner's file."""
    missing: int = 0
    """How many messages stay in English."""
    by_model: bool = False
    """Whether any of the words are the shipped ones, which a model translated."""


def folder(content: Path) -> Path:
    """Where an owner's files are."""
    return settings_files(content)[0].with_name("translations")


def site_words(content: Path, language: str) -> SiteWords:
    own = _files(folder(content), language)
    if language == "en" and not own:
        return SiteWords(ENGLISH)
    read = [(file, _read(file)) for file in own]
    problems = [problem for file, po in read for problem in _problems(file, po)]
    if any(each.severity == "error" for each in problems):
        raise RuleproofError(*problems)
    shipped = [_read(file) for file in _files(SHIPPED, language)]
    catalogue = _layered(language, [*shipped, *(po for _, po in read)])
    wanted = _messages().keys() if not language.startswith("en") else set()
    return SiteWords(catalogue, problems, len(wanted - catalogue.translations.keys()), bool(shipped))


def _files(within: Path, language: str) -> list[Path]:
    """`de.po`, and then `de-AT.po`, which wins."""
    parts = language.split("-")
    files = (within / f"{'-'.join(parts[: at + 1])}.po" for at in range(len(parts)))
    return [file for file in files if file.exists()]


def _read(file: Path) -> Catalog:
    return read_po(io.StringIO(read_text(file)), abort_invalid=True)


@cache
def _messages() -> dict[str, Message]:
    return {_key(each): each for each in extract(source_files()) if each.id}


def _key(message: Message) -> str:
    english = _forms(message.id)[0]
    return f"{message.context}\x04{english}" if message.context else english


def _forms(text: str | Sequence[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _plurals(po: Catalog) -> tuple[int, ...]:
    return tuple(map(gettext.c2py(po.plural_expr), range(200)))


def _layered(language: str, layers: Sequence[Catalog]) -> Catalogue:
    from babel import numbers

    locale = language.replace("-", "_")
    plurals = _plurals(layers[-1] if layers else Catalog(locale))
    translations = {
        _key(each): _forms(each.string)
        for po in layers
        for each in po
        if each.id and all(_forms(each.string)) and not each.fuzzy
    }
    marks = numbers.get_decimal_symbol(locale), numbers.get_group_symbol(locale)
    return replace(Catalogue(language, translations, plurals), decimal=marks[0], group=marks[1])


def _problems(file: Path, po: Catalog) -> Iterator[Problem]:
    for each in po:
        english, forms = " ".join(_forms(each.id)), _forms(each.string)
        for form in filter(None, forms if each.id else ()):
            if set(PLACEHOLDER.findall(TAG.sub(r"\2", form))) - set(PLACEHOLDER.findall(english)) - {"n"}:
                message = "This has a placeholder that the English lacks."
                yield Problem("site-settings", message, Place(str(file), each.lineno or 1))
