"""A built site, game by game, for the steps that follow MkDocs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from site_builder import addresses
from site_builder.docs_folder import DocsFolder
from site_builder.pages.game_pages import Pages
from site_builder.pages.records import Record


@dataclass(frozen=True)
class Published:
    id: str
    title: str
    records: Sequence[Record]
    files: Sequence[str]
    """All that a reader of this game may ask for, the home page and styles too, by path in the site."""


def published(docs: DocsFolder, site: Path) -> list[Published]:
    theme = (path.relative_to(site).as_posix() for path in site.glob("assets/stylesheets/*.css"))
    shared = {*theme, *docs.assets, *_read(docs.shared_pages)}
    return [
        Published(game.id, game.title, game.records, sorted({*shared, *game.attached, *_read(game.pages)}))
        for game in docs.games
    ]


def _read(pages: Pages) -> list[str]:
    """Feeds and the API are for programs."""
    return [path for path in map(addresses.file, pages) if path.endswith(".html")]
