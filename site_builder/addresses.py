"""Where everything stands on the site, from its root. Readers keep these, so they never change.

Content names only what is inside one of the site's own folders, so no id can collide with them.
A language other than the first has the same folders under its prefix. Scripts and pictures serve them all.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from urllib.parse import quote, unquote

NEWS = "new/"
FEED = "feed.xml"
SAVED = "offline/"
NOT_FOUND = "404/"

_DEVICE = re.compile("con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_TREE: ContextVar[tuple[str, Collection[str]]] = ContextVar("tree", default=("", ()))


@contextmanager
def under(prefix: str, games: Collection[str]) -> Iterator[None]:
    """Within this, addresses have the prefix, but for those of games that have no pages under it."""
    token = _TREE.set((prefix, games))
    try:
        yield
    finally:
        _TREE.reset(token)


def own(address: str = "", game_id: str | None = None) -> str:
    """The address in the current language."""
    prefix, games = _TREE.get()
    return prefix + address if game_id is None or game_id in games else address


def entry_to_root() -> str:
    """Entries, topics and printed rulebooks stand equally deep, so one rendering serves all three."""
    return "../" * (3 + own().count("/"))


def game(game_id: str) -> str:
    return own(f"games/{_escaped(game_id)}/", game_id)


def entry(game_id: str, entry_id: str) -> str:
    return f"{game(game_id)}{_segment(entry_id)}/"


def topic(game_id: str, name: str) -> str:
    return own(f"topics/{_escaped(game_id)}/{_segment(name)}/", game_id)


def card_table(game_id: str, kind: str) -> str:
    return own(f"cards/{_escaped(game_id)}/{_segment(kind)}/", game_id)


def news(game_id: str) -> str:
    return own(f"{NEWS}{_escaped(game_id)}/")


def proof_status(game_id: str) -> str:
    return own(f"proof/{_escaped(game_id)}/")


def printed(game_id: str) -> str:
    return own(f"print/{_escaped(game_id)}/rulebook/")


def feed(game_id: str) -> str:
    return own(f"feeds/{_escaped(game_id)}.xml")


def api(game_id: str) -> str:
    return own(f"api/{quote(game_id)}.json")


def attachment(digest: str, name: str, ending: str) -> str:
    return f"images/{digest}/{_escaped(slug(name) or 'file')}{ending}"


def edition_list(digest: str) -> str:
    return f"assets/editions/{digest}.js"


def slug(words: str) -> str:
    return re.sub(r"[\W_]+", "-", words.lower())[:60].strip("-")


def without_guard(address: str) -> str | None:
    """For a page whose name Windows reserves, the plain address that also leads to it."""
    return f"{address[:-2]}/" if address.endswith("~/") else None


def to_root(address: str) -> str:
    """The way back from a page, which keeps the site working under any sub-path."""
    return "../" * address.count("/") or "./"


def file(address: str) -> str:
    """The file of the built site that answers an address."""
    return unquote(address) + ("index.html" if address.endswith("/") or not address else "")


def _escaped(name: str) -> str:
    """An id may be `index.html`, which means something to a server, but no id has a tilde."""
    return quote(name.replace(".", "~"))


def _segment(name: str) -> str:
    """Windows can have no folder called `con`. No id ends in a dot, so `con~` is nobody else's."""
    return _escaped(name) + "~" * bool(_DEVICE.fullmatch(name))
