"""The site's own words in a language: those that ship in `locales/`, under those that an owner wrote."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine import Place, PoMessage, Problem, RuleproofError, language_code, number_marks, po_checks, read_po
from engine.messages import ENGLISH, PLACEHOLDER, Catalogue, catalogue_key, locale_of
from site_builder.settings import read_settings, settings_files
from site_builder.site_words.checks import advice, english_of, message_problems
from site_builder.site_words.extraction import site_messages

SHIPPED = Path(__file__).parents[1] / "locales"


@dataclass(frozen=True)
class SiteWords:
    catalogue: Catalogue
    problems: Sequence[Problem] = ()
    """Warnings about the owner's files, and about what stays in English."""
    by_model: bool = False
    """Whether readers are told that a model translated them."""


class WordsFile:
    def __init__(self, path: Path, language: str) -> None:
        self.messages = read_po(path)
        self.plurals = po_checks.plurals(self.messages, language)[1]
        self.translator = po_checks.header(self.messages, "X-Translated-By")
        self.usable = {
            catalogue_key(each.id, each.context): each
            for each in self.messages
            if each.id and any(map(str.strip, each.forms)) and not (each.fuzzy or each.obsolete)
        }


def folder(content: Path) -> Path:
    """Where an owner's files are."""
    return settings_files(content)[0].with_name("translations")


def site_words(content: Path, language: str) -> SiteWords:
    shipped, own = layers(SHIPPED, language), layers(folder(content), language)
    if language == "en" and not own:
        return SiteWords(ENGLISH)
    # A test holds the shipped files to the source, which takes a while to read.
    wanted = site_messages(read_settings(content).overrides) if own or not shipped else {}
    problems = [
        problem
        for file in own
        for problem in (
            *po_checks.file_problems(file.messages, language),
            *message_problems(file.messages, wanted, file.plurals),
        )
    ]
    if errors := [each for each in problems if each.severity == "error"]:
        raise RuleproofError(*errors)
    files = [*shipped, *own]
    sources = {
        key: file
        for file in files
        for key, each in file.usable.items()
        if file in shipped or english_of(each, wanted)
    }
    if _general_first(language)[0] != "en" and (missing := len(wanted.keys() - sources.keys())):
        message = (
            f"The site's own words lack a translation into `{language}` for {missing:,} of their "
            f"{len(wanted):,} texts, so readers get English. Run `ruleproof translate {language} --site`."
        )
        problems.append(advice("site-words", message, Place(str(folder(content) / f"{language}.po"))))
    english = _isolated(wanted) if locale_of(language).text_direction == "rtl" else {}
    catalogue = _catalogue(language, files, sources, english)
    return SiteWords(catalogue, problems, by_model(own, sources.values()))


def own_problems(content: Path) -> list[Problem]:
    """Those of the owner's files."""
    problems: list[Problem] = []
    for language in po_files(folder(content)):
        try:
            problems += site_words(content, language).problems
        except RuleproofError as error:
            problems += error.problems
    return list(dict.fromkeys(problems))


def by_model(own: Sequence[WordsFile], used: Iterable[WordsFile]) -> bool:
    """An owner who names a translator answers for the shipped words too."""
    stated = [file.translator for file in own if file.translator]
    return stated[-1] == "model" if stated else any(file.translator == "model" for file in used)


def layers(within: Path, language: str) -> list[WordsFile]:
    """`de.po`, and then `de-AT.po`, which wins."""
    files = po_files(within)
    return [WordsFile(files[code], code) for code in _general_first(language) if code in files]


def po_files(within: Path) -> dict[str, Path]:
    """By language. Poedit names a file `pt_BR.po`."""
    files: dict[str, Path] = {}
    for file in _listed(within):
        if (code := _code(file)) and (other := files.setdefault(code, file)) != file:
            message = f"This file and `{other.name}` are for the same language. Keep one."
            raise RuleproofError(Problem("duplicate-file", message, Place(str(file))))
    return files


def unread_files(content: Path, site: Sequence[str]) -> Iterator[Problem]:
    """The owner's files that are for none of the site's languages."""
    read = {code for language in site for code in _general_first(language)}
    for file in _listed(folder(content)):
        if _code(file) not in read:
            names = " or ".join(f"`{code}.po`" for code in site)
            message = f"This file is for no language of the site. Name it {names}, or translate a game too."
            yield advice("site-words", message, Place(str(file)))


def _listed(within: Path) -> list[Path]:
    return sorted(file for file in within.glob("[!.]*") if ".po" in map(str.lower, file.suffixes))


def _code(file: Path) -> str | None:
    try:
        return language_code(file.stem)
    except RuleproofError:
        return None


def _general_first(language: str) -> list[str]:
    parts = language.split("-")
    return ["-".join(parts[: at + 1]) for at in range(len(parts))]


def _isolated(wanted: Mapping[str, PoMessage]) -> dict[str, tuple[str, str]]:
    """English for a right-to-left page, which would show `6 rules` as `rules 6`: singular and plural.

    A text with a letter at each end needs no marks.
    """
    return {
        key: (f"\u2066{each.id}\u2069", f"\u2066{each.plural}\u2069")
        for key, each in wanted.items()
        if re.search("[A-Za-z]{2}", PLACEHOLDER.sub("", each.id)) and not (each.id[0] + each.id[-1]).isalpha()
    }


def _catalogue(
    language: str,
    files: Sequence[WordsFile],
    sources: dict[str, WordsFile],
    english: Mapping[str, tuple[str, str]],
) -> Catalogue:
    """Files may number their plural forms differently, so counts share a form only if they do in all."""
    by_count = [(bool(english) and n == 1, *(file.plurals[n] for file in files)) for n in range(200)]
    counts = sorted(map(by_count.index, set(by_count)))
    translations = {
        key: [one if n == 1 else many for n in counts] if many[1:-1] else [one]
        for key, (one, many) in english.items()
    }
    translations |= {
        key: [each.forms[file.plurals[n]] for n in counts] if each.plural else [each.string]
        for key, file in sources.items()
        for each in [file.usable[key]]
    }
    plurals = tuple(counts.index(by_count.index(each)) for each in by_count)
    return Catalogue(language, translations, plurals, *number_marks(language))
