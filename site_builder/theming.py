"""The theme's files, with their words in every language of the site."""

import re
import shutil
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from jinja2 import TemplateError
from markupsafe import Markup, escape

from engine import Place, refusal
from site_builder import addresses
from site_builder.languages import Language
from site_builder.pages.rendering import evaluated
from site_builder.scripts import words_script
from site_builder.settings import Settings

_CALL = re.compile(r"\{\{\s*((?:_|pgettext|ngettext|in_language)\(.*?\)|site_language\.\w+)\s*\}\}")
_CASE = '{{% {} page and page.meta and page.meta.language == "{}" %}}{}'


def write_theme(folder: Path, settings: Settings, languages: Sequence[Language]) -> None:
    """The owner's files go over ours, and may make the same calls."""
    shutil.copytree(Path(__file__).with_name("theme"), folder)
    if settings.overrides:
        shutil.copytree(settings.overrides, folder, dirs_exist_ok=True)
    contexts = [(language, _context(language, settings)) for language in languages]

    def filled(call: re.Match[str]) -> str:
        first, *others = (_words(call[1], *each) for each in contexts)
        cases = [
            (each.code, words) for each, words in zip(languages[1:], others, strict=True) if words != first
        ]
        branches = "".join(_CASE.format("elif" if at else "if", *case) for at, case in enumerate(cases))
        return f"{branches}{{% else %}}{first}{{% endif %}}" if cases else first

    for file in folder.rglob("*.html"):
        try:
            source = _CALL.sub(filled, file.read_text("utf-8", "surrogateescape"))
        except (TemplateError, KeyError, TypeError) as error:
            place = Place(str((settings.overrides or folder) / file.relative_to(folder)))
            message = f"A call for words cannot be filled in: {error}. Give it only a text in quotes."
            raise refusal("site-settings", message, place) from None
        file.write_text(source, "utf-8", "surrogateescape")


def theme_language(code: str) -> str:
    """The nearest language that Material has its own words in."""
    known = files("material") / "templates/partials/languages"
    return next(each for each in (code, code.split("-")[0], "en") if (known / f"{each}.html").is_file())


def _context(language: Language, settings: Settings) -> dict[str, object]:
    with language.active():
        script = next(iter(words_script()), "")
        facts = {
            "code": language.code,
            "name": language.name,
            "site": settings.name,
            "nearest": theme_language(language.code),
            "direction": language.direction,
            "prefix": language.prefix,
            "by_model": "yes" * language.words.by_model,
            "script": script and _Source(f'<script src="{_url(script)}" type="module"></script>'),
        }
        return {
            "site": settings.name,
            "site_language": facts,
            "in_language": lambda address: _url(addresses.own(address)),
        }


class _Source(Markup):
    """Template that the generator is to run."""


def _url(address: str) -> _Source:
    return _Source(f"{{{{ '{address or '.'}' | url }}}}")


def _words(call: str, language: Language, context: dict[str, object]) -> str:
    with language.active():
        words = evaluated(call, context)
    return str(words) if isinstance(words, _Source) else str(escape(words)).replace("{", "&#123;")
