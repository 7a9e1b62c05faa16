"""Hands a large site's pages to other MkDocs processes as they are written, so that every core works."""

import shutil
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Self

from engine import cores
from site_builder.docs_folder import DocsFolder
from site_builder.mkdocs_run import run_apart

BATCH_PAGES = 1_000
"""Enough to repay starting a process."""
_MOST_PROCESSES = 3
"""More would wait, since pages are built about half as fast as they are written."""


class Batches:
    """The site comes out the same, byte for byte, however its pages are shared out."""

    def __init__(self, docs: DocsFolder, scratch: Path) -> None:
        self._docs, self._scratch = docs, scratch
        self._pays = cores() > 1 and docs.settings.generator == "mkdocs" and not docs.settings.extends_mkdocs
        self._pool = ThreadPoolExecutor(min(cores(), _MOST_PROCESSES))
        self._sites: list[Future[Path]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def left_over(self, pages: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
        """Starts on each batch once it is full, and gives the pages that the main run has to build."""
        batch: dict[str, bytes] = {}
        for url, data in pages:
            if not (self._pays and url.endswith("/")):
                yield url, data
                continue
            batch[url] = data
            if len(batch) == BATCH_PAGES:
                project = self._scratch / f"batch-{len(self._sites)}"
                self._docs.write_some(project, batch)
                self._sites.append(self._pool.submit(self._build, project))
                batch = {}
        yield from batch.items()

    def move_into(self, site: Path) -> None:
        """Waits for every batch. What the main run wrote, such as the home page, stands."""
        for each in self._sites:
            _merge(each.result(), site)

    def _build(self, project: Path) -> Path:
        site = run_apart("mkdocs", project, self._docs.settings.place)
        shutil.rmtree(project / "docs")
        return site


def _merge(source: Path, target: Path) -> None:
    for path in source.iterdir():
        if not (target / path.name).exists():
            path.rename(target / path.name)
        elif path.is_dir():
            _merge(path, target / path.name)
