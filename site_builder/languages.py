"""The languages of a site. Each has a tree of pages, and all but the first stand under a prefix."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar

from engine import Game, Rulebook, language_code, messages
from engine.messages import Catalogue, locale_of
from site_builder import addresses
from site_builder.settings import Settings
from site_builder.site_words import SiteWords, site_words, unread_files

T = TypeVar("T")


@dataclass(frozen=True)
class Language:
    code: str = "en"
    prefix: str = ""
    site: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The games that have pages in each of the site's languages. The first has all, translated or not."""
    words: SiteWords = field(default_factory=lambda: SiteWords(messages.ENGLISH))

    @property
    def games(self) -> tuple[str, ...]:
        return self.site.get(self.code, ())

    def front(self, url: str, game_id: str | None = None) -> dict[str, str]:
        """What tells the theme a page's language, and where its twins in the others stand."""
        twins = [code for code, games in self.site.items() if game_id is None or game_id in games]
        if len(twins) < 2:
            return {}
        return {
            "language": self.code,
            "languages": f",{','.join(twins)},",
            "path": url.removeprefix(self.prefix),
        }

    @property
    def name(self) -> str:
        return language_name(self.code)

    @property
    def direction(self) -> str:
        return direction(self.code)

    @contextmanager
    def active(self, catalogue: Catalogue | None = None) -> Iterator[None]:
        """Within this, messages and addresses are this language's. A game may bring a fuller catalogue."""
        with messages.using(catalogue or self.words.catalogue), addresses.under(self.prefix, self.games):
            yield

    def bound(
        self, writers: Mapping[str, Callable[[], T]], catalogue: Catalogue | None = None
    ) -> dict[str, Callable[[], T]]:
        """The same writers, which make this language active whenever they are called."""

        def call(write: Callable[[], T]) -> T:
            with self.active(catalogue):
                return write()

        return {key: partial(call, write) for key, write in writers.items()}


def language_name(code: str) -> str:
    """As its own readers write it."""
    name = locale_of(code).display_name or code
    return name[0].upper() + name[1:]


def states_language(game: Game) -> bool:
    """One that neither says nor is translated may be in any language, and be older than the key."""
    return bool(game.info.language.place.file or game.languages[1:])


def direction(code: str) -> str:
    return "ltr" if code == "en" else locale_of(code).text_direction


def site_languages(rulebook: Rulebook, settings: Settings) -> list[Language]:
    """The first is `theme.language`, or else the one that most games are written in."""
    games = [rulebook.game(id_) for id_ in rulebook.games]
    written = Counter(game.languages[0] for game in games)
    first = _stated(settings) or min(
        written, key=lambda code: (-written[code], code != "en", code), default="en"
    )
    offered = {code for game in games for code in game.languages}
    if first not in offered and (general := first.split("-")[0]) in offered:
        first = general
    others = sorted({code for game in filter(states_language, games) for code in game.languages} - {first})
    site = {first: rulebook.games}
    site |= {code: tuple(game.id for game in games if code in game.languages) for code in others}
    words = {code: site_words(rulebook.path, code) for code in site}
    unread = unread_files(rulebook.path, list(site))
    words[first] = replace(words[first], problems=[*words[first].problems, *unread])
    return [Language(code, f"{code}/" * (code != first), site, words[code]) for code in site]


def _stated(settings: Settings) -> str | None:
    stated = settings.written["theme"].get("language")
    # YAML takes Norwegian's code for a truth.
    return None if stated is None else language_code("no" if stated is False else str(stated), settings.place)
