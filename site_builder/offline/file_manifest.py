"""Tells a browser what to fetch to save each game, and how to know that it got exactly that."""

import hashlib
import json
from functools import cache
from pathlib import Path

from site_builder import addresses
from site_builder.docs_folder import DocsFolder
from site_builder.offline.app import CATALOGUE, ICONS
from site_builder.pages.game_pages import Pages
from site_builder.scripts import scripts


def finish(docs: DocsFolder, site: Path) -> None:
    """The last step of a build: no file of `site` may change after it."""

    @cache
    def measured(path: str) -> tuple[str, int]:
        data = (site / path).read_bytes()
        return _digest(data), len(data)

    shared = _shared(docs, site)
    catalogue = {}
    for game in docs.games:
        paths = sorted({*shared, *game.attached, *_read(game.pages)})
        listing = json.dumps({path: measured(path)[0] for path in paths}, separators=(",", ":")).encode()
        (site / addresses.SAVED / f"{_digest(listing)}.json").write_bytes(listing)
        catalogue[game.id] = {
            "title": game.title,
            "url": addresses.game(game.id),
            "list": _digest(listing),
            "bytes": sum(measured(path)[1] for path in paths),
        }
    (site / CATALOGUE).write_text(json.dumps(catalogue), encoding="utf-8")
    # A service worker rules only the folder that it stands in.
    (site / "sw.js").write_text(f'import "./{scripts().service_worker}";\n', encoding="utf-8")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def _shared(docs: DocsFolder, site: Path) -> set[str]:
    """What a reader of any game may ask for."""
    theme = [*site.glob("assets/stylesheets/*.css"), *site.glob(f"{ICONS}/*.png")]
    owners = [site / name for name in docs.settings.named_files]
    found = {path.relative_to(site).as_posix() for path in (*theme, *owners) if path.is_file()}
    return {*found, *docs.assets, *docs.search, *_read(docs.shared_pages)} - {CATALOGUE}


def _read(pages: Pages) -> list[str]:
    """Feeds and the API are for programs."""
    return [path for path in map(addresses.file, pages) if path.endswith(".html")]
