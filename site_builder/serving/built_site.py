"""The site of one reading of the content. Each page is built when it is first asked for."""

import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from engine import Rulebook
from site_builder import addresses, page_frames, search
from site_builder.docs_folder import DocsFolder, docs_folder
from site_builder.mkdocs_run import run_mkdocs
from site_builder.output import files_in
from site_builder.settings import read_settings


class BuiltSite:
    def __init__(self, rulebook: Rulebook, earlier: "BuiltSite | None", draft: bool = False) -> None:
        settings = read_settings(rulebook.path)
        # The preview stands at the server's root, wherever the site is published.
        settings = replace(settings, written={**settings.written, "site_url": None})
        self.docs: DocsFolder = docs_folder(rulebook, settings, earlier.docs if earlier else None)
        for game in set(self.docs.games).difference(earlier.docs.games if earlier else ()):
            game.book.is_draft = draft
        self.pages = {addresses.file(url): (url, write) for url, write in self.docs.pages.items()}
        alike = earlier if earlier and earlier.docs.config == self.docs.config else None
        self._theme: Mapping[str, bytes] = alike._theme if alike else self._through_mkdocs({})
        self._frames: dict[str, tuple[bytes, bytes]] = alike._frames if alike else {}
        """The source that MkDocs was last given for each page, and what it made of that."""
        self.ready = {path: data for path, data in self._theme.items() if path not in self.pages}
        """The files that need no more work, by path."""

    def file(self, path: str) -> bytes | None:
        if path in self.pages and path not in self.ready:
            self.ready[path] = self._page(path)
            self.ready |= self.docs.attached
        if path in self.ready:
            return self.ready[path]
        return self.docs.attached.get(path) or (self.docs.search.get(path) if search.FOLDER in path else None)

    def _page(self, path: str) -> bytes:
        url, write = self.pages[path]
        if not path.endswith(".html"):
            return write()
        source, body = page_frames.split(url, write(), self.docs.settings)
        if not (body and path in self._frames and self._frames[path][0] == source):
            self._frames[path] = source, self._through_mkdocs({url: source})[path]
        return page_frames.filled(self._frames[path][1], body)

    def _through_mkdocs(self, pages: Mapping[str, bytes]) -> dict[str, bytes]:
        """These pages and the theme's own files, by path."""
        with tempfile.TemporaryDirectory(prefix="ruleproof-") as folder:
            self.docs.write_some(Path(folder), pages)
            site = run_mkdocs(Path(folder), self.docs.settings.place)
            return {path: (site / path).read_bytes() for path in files_in(site)}
