"""The texts that a page shows in the language that their game was written in, and not in its own."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from html import unescape

from markupsafe import Markup

from engine import Game, entries, field_roles, game_info
from engine.messages import current
from site_builder.languages import direction

_BLOCK = re.compile(r"<(p|[ou]l|h\d|blockquote|table)\b[^>]*")
_TEXT = re.compile(r'(?s)<(svg|select)\b.*?</\1>|(?<=>)(?<!dir="...">)(\s*)([^<]*[^<\s])')
_NUMBER = re.compile(r"^\S*\d\S* ")
"""A rule's, before its title."""
_OPENING = 40
"""A text is known by this many letters, since a list may show only its start."""


class Untranslated:
    def __init__(self, editions: Sequence[Game]) -> None:
        self._editions = editions
        game, page = editions[-1], current().language
        self.whole = game.language != page
        """Whether the game has no translation into the page's language at all."""
        self._possible = game.info.language != page
        self._language = {"lang": game.info.language, "dir": direction(game.info.language)}
        self.attributes = Markup(' lang="{lang}" dir="{dir}"').format(**self._language)

    def __contains__(self, text: str | None) -> bool:
        return bool(text) and self._possible and (self.whole or text in self._texts)

    def blocks(self, text: str | None, html: Markup) -> Markup:
        """`html` is how `text` is shown."""
        return Markup(_BLOCK.sub(rf"\g<0>{self.attributes}", str(html))) if text in self else html

    def phrases(self, html: str) -> str:
        """Marks each title or label that stands alone in an element, wherever a template put it."""

        def marked(found: re.Match[str]) -> str:
            words = unescape(found[3] or "")
            known = {_opening(words), _opening(_NUMBER.sub("", words))} & self._openings
            return f"{found[2]}<bdi{self.attributes}>{found[3]}</bdi>" if known else found[0]

        return _TEXT.sub(marked, html) if self._possible and self._openings else html

    def among(self, data: object) -> dict[str, object] | None:
        """Those in a calculator's JSON, for `calculators/js/untranslated.js`."""
        texts = sorted(self._texts.intersection(_strings(data))) if self._possible else []
        return {**self._language, "texts": texts} if texts else None

    @cached_property
    def _texts(self) -> set[str]:
        parts = {id(part): (game, part) for game in self._editions for part in _parts(game)}
        return {
            text
            for game, part in parts.values()
            for text in (field_roles.texts(part) if self.whole else game.untranslated(part))
        }

    @cached_property
    def _openings(self) -> set[str]:
        return {_opening(text) for text in self._texts if any(map(str.isalpha, text))}


def _parts(game: Game) -> Iterable[game_info.GameInfo | entries.Topic | entries.Entry | entries.Revision]:
    revisions = (each for entry in game.entries.values() for each in entry.revisions)
    return (game.info, *game.topics.values(), *game.entries.values(), *revisions)


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping | list | tuple):
        for each in data.values() if isinstance(data, Mapping) else data:
            yield from _strings(each)


def _opening(text: str) -> str:
    return " ".join(text.split())[:_OPENING]
