"""A built site, game by game, for the steps that follow MkDocs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from site_builder.docs_folder import DocsFolder
from site_builder.pages.records import Record


@dataclass(frozen=True)
class Published:
    id: str
    title: str
    records: Sequence[Record]
    files: Sequence[str]
    """All that a reader of this game may ask for, the home page and styles too, by path in the site."""


def built_file(path: str) -> str:
    """What MkDocs makes of a file in the docs folder."""
    return f"{path.removesuffix('.md')}.html" if path.endswith(".md") else path


def published(docs: DocsFolder, site: Path) -> list[Published]:
    theme = (path.relative_to(site).as_posix() for path in site.glob("assets/stylesheets/*.css"))
    shared = {*theme, *map(built_file, docs.shared)}
    return [
        Published(game.id, game.title, game.records, sorted(_read({*shared, *map(built_file, game.files)})))
        for game in docs.games
    ]


def _read(paths: set[str]) -> set[str]:
    """Feeds and the API are for programs."""
    return {path for path in paths if not path.endswith(".xml") and not path.startswith("api/")}
