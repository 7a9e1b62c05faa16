"""The languages of a site. Each has a tree of pages, and all but the first stand under a prefix."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from babel import Locale, UnknownLocaleError

from engine import Rulebook, messages, refusal
from engine.messages import Catalogue
from site_builder import addresses
from site_builder.settings import Settings
from site_builder.site_words import SiteWords, site_words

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
        """As its own readers write it."""
        name = _locale(self.code).display_name or self.code
        return name[0].upper() + name[1:]

    @property
    def direction(self) -> str:
        return direction(self.code)

    @contextmanager
    def speaking(self, catalogue: Catalogue | None = None) -> Iterator[None]:
        """Within this, messages and addresses are this language's. A game may bring a fuller catalogue."""
        with messages.using(catalogue or self.words.catalogue), addresses.under(self.prefix, self.games):
            yield

    def spoken(
        self, writers: Mapping[str, Callable[[], T]], catalogue: Catalogue | None = None
    ) -> dict[str, Callable[[], T]]:
        """The same writers, which speak this language whenever they are called."""

        def speak(write: Callable[[], T]) -> T:
            with self.speaking(catalogue):
                return write()

        return {key: partial(speak, write) for key, write in writers.items()}


def direction(code: str) -> str:
    return "ltr" if code == "en" else _locale(code).text_direction


def site_languages(rulebook: Rulebook, settings: Settings) -> list[Language]:
    """The first is `theme.language`, or else the one that most games are written in."""
    spoken = {id_: getattr(rulebook.game(id_), "languages", ("en",)) for id_ in rulebook.games}
    written = Counter(str(codes[0]) for codes in spoken.values())
    commonest = min(written, key=lambda code: (-written[code], code != "en", code), default="en")
    first = _stated(settings) or commonest
    others = sorted({str(code) for codes in spoken.values() for code in codes} - {first})
    site = {first: rulebook.games} | {
        code: tuple(id_ for id_ in spoken if code in spoken[id_]) for code in others
    }
    return [
        Language(code, f"{code}/" * (code != first), site, site_words(rulebook.path, code)) for code in site
    ]


def _stated(settings: Settings) -> str | None:
    stated = settings.written["theme"].get("language")
    if stated is None:
        return None
    first, *rest = ("no" if stated is False else str(stated)).replace("_", "-").split("-")
    code = "-".join([first.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)])
    try:
        _locale(code)
    except (UnknownLocaleError, ValueError):
        message = f"`theme.language` is `{stated}`, which is no language. Write a code: `de`, `pt-BR`."
        raise refusal("site-settings", message, settings.place) from None
    return code


def _locale(code: str) -> Locale:
    return Locale.parse(code, sep="-")
