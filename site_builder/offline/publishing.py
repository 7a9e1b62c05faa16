"""What a browser fetches to save each game. docs/site-internals.md describes the files.

All of it is made from the pages' sources, so it needs no step after the site's generator.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from site_builder import addresses, file_contents
from site_builder.offline.app import CATALOGUE
from site_builder.offline.packs import Item, packs
from site_builder.pages.game_pages import GamePages, Pages
from site_builder.pages.rendering import page_source, read_page
from site_builder.scripts import scripts

_TEXT = (".css", ".js", ".json", ".svg", ".webmanifest")
_OWN_TO_A_PAGE = ("title", "tab_title", "description")
_MOST_SHARED_PACKS = 4


@dataclass(frozen=True)
class _Part:
    """Each pack is named by its digest. `files` has the digest of what is fetched singly, by path."""

    packs: list[str]
    files: dict[str, str]
    size: int
    frame: str = ""


@dataclass
class OfflineFiles:
    sources: Mapping[str, bytes]
    """Of every page, by address."""
    theme: bytes
    """Changes whenever the generator would put something else around a page."""
    published: dict[str, bytes] = field(default_factory=dict)
    """By address. One that ends in a slash is the source of a page."""
    _catalogue: dict[str, object] = field(default_factory=dict)

    def add(self, games: Sequence[GamePages], pages: Pages, *folders: Mapping[str, bytes]) -> None:
        """Call it for each language. Every game is saved with `pages` and `folders`.

        These change apart, so they are packed apart.
        """
        shared = [self._pages(pages, {}), *map(self._files, folders)]
        for game in games:
            topics = {
                addresses.entry(game.id, placed.id): chapter.url
                for chapter in game.book.chapters
                for placed in chapter.placed
            }
            parts = [*shared, self._pages(game.pages, topics), self._files(game.attached)]
            manifest = [{"frame": each.frame, "packs": each.packs, "files": each.files} for each in parts]
            further = [f"{code}/" for code in game.language.site][1:]
            twins = game.language.front("", game.id)
            self._catalogue[addresses.own(game.id)] = {
                "title": f"{game.title} · {game.language.name}" if twins else game.title,
                "url": addresses.game(game.id),
                "lasting": f"{game.language.code}/{game.id}",
                "manifest": self._publish(json.dumps(manifest).encode()),
                "bytes": sum(each.size for each in parts),
            } | ({"prefixes": further} if further else {})
        self.published[CATALOGUE] = json.dumps(self._catalogue).encode()
        self.published["sw.js"] = scripts().service_worker.encode()  # It rules only its own folder.

    def _pages(self, pages: Pages, topics: Mapping[str, str]) -> _Part:
        """Feeds and the API are for programs, and are left out."""
        read = {url: read_page(self.sources[url]) for url in pages if addresses.file(url).endswith(".html")}
        items = [
            Item(addresses.file(url), "", url, {"moved": front["moved"]})
            if "moved" in front
            else Item(addresses.file(url), body, topics.get(url, url), {"title": front.get("tab_title", "")})
            for url, (front, body) in read.items()
        ]
        made = packs(items)
        frame = self._frame([front for front, _ in read.values()])
        return _Part(list(map(self._publish, made)), {}, sum(map(len, made)), frame)

    def _frame(self, fronts: Sequence[Mapping[str, str]]) -> str:
        """A page with what all of these have in common, and with slots for a title and a body."""
        common = {
            key: words
            for key, words in fronts[0].items()
            if key not in _OWN_TO_A_PAGE and all(front.get(key) == words for front in fronts)
        }
        name = _digest(self.theme + json.dumps(common).encode())
        front = common | dict.fromkeys(_OWN_TO_A_PAGE, f"{name}.1")
        self.published[f"{addresses.SAVED}{name}/"] = page_source(front, f"{name}.2")
        return name

    def _files(self, files: Mapping[str, bytes]) -> _Part:
        items, single = [], {}
        for path, data in sorted(files.items()):
            text = data.decode(errors="replace") if path.endswith(_TEXT) else None
            if text is None or "\ufffd" in text:
                single[path] = _digest(data)
            elif path != CATALOGUE:
                items.append(Item(path, text, path))
        made = packs(items, _MOST_SHARED_PACKS)
        size = sum(map(len, made)) + sum(len(files[path]) for path in single)
        return _Part(list(map(self._publish, made)), single, size)

    def _publish(self, data: bytes) -> str:
        digest = _digest(data)
        self.published[f"{addresses.SAVED}{digest}.json"] = data
        return digest


def _digest(data: bytes) -> str:
    return file_contents.digest(data, 20)
