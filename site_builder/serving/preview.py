"""A site that follows the content. A page is built when it is asked for, so a save shows at once."""

import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import engine
from engine import Problem, Report, RuleproofError
from site_builder import addresses, search
from site_builder.docs_folder import DocsFolder, Progress, docs_folder
from site_builder.mkdocs_run import run_mkdocs
from site_builder.output import files_in
from site_builder.settings import read_settings


@dataclass(frozen=True)
class State:
    version: int = 0
    problems: Sequence[Problem] = ()

    @property
    def failing(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)


class Preview:
    """While the content fails, its files are those of the last content that passed."""

    def __init__(self, content: Path) -> None:
        self.state = State()
        self.changed = threading.Condition()
        self._content = content
        self._working = threading.Lock()
        self._report: Report | None = None
        self._docs: DocsFolder | None = None
        self._pages: Mapping[str, tuple[str, Callable[[], bytes]]] = {}
        self._built: dict[str, bytes] = {}

    def rebuild(self, progress: Progress) -> State:
        with self._working, self.changed:
            try:
                problems = self._check(progress)
            except RuleproofError as error:
                problems = error.problems
            self.state = State(self.state.version + 1, problems)
            self.changed.notify_all()
        return self.state

    def has(self, path: str) -> bool:
        return path in self._pages

    def file(self, path: str) -> bytes | None:
        """By its path in the built site."""
        with self._working:
            if self._docs is None:
                return None
            if path.startswith(search.FOLDER):
                return self._docs.search.get(path)
            if path not in self._built and path in self._pages:
                try:
                    self._built[path] = self._build(self._docs, path)
                    found: Sequence[Problem] = self._docs.problems
                except RuleproofError as error:
                    found = error.problems
                self.state = replace(self.state, problems=[*dict.fromkeys([*self.state.problems, *found])])
            return self._built[path] if path in self._built else self._docs.attached.get(path)

    def _check(self, progress: Progress) -> Sequence[Problem]:
        self._report = report = engine.check(self._content, progress, earlier=self._report)
        if not report.ok:
            return report.problems
        settings = read_settings(self._content)
        # The preview stands at the server's root, wherever the site is published.
        settings = replace(settings, written={**settings.written, "site_url": None})
        docs = docs_folder(report.rulebook, settings, self._docs)
        if self._docs is None or self._docs.config != docs.config:
            self._built = _through_mkdocs(docs, {})
        self._docs = docs
        pages = {addresses.file(url): (url, write) for url, write in docs.pages.items()}
        self._built = {
            path: data for path, data in self._built.items() if path not in pages and path not in self._pages
        }
        self._pages = pages
        return [*report.problems, *docs.problems]

    def _build(self, docs: DocsFolder, path: str) -> bytes:
        url, write = self._pages[path]
        return _through_mkdocs(docs, {url: write()})[path] if path.endswith(".html") else write()


def _through_mkdocs(docs: DocsFolder, pages: Mapping[str, bytes]) -> dict[str, bytes]:
    """These pages and the theme's own files, by path."""
    with tempfile.TemporaryDirectory(prefix="ruleproof-") as folder:
        docs.write_some(Path(folder), pages)
        site = run_mkdocs(Path(folder), docs.settings.place)
        return {path: (site / path).read_bytes() for path in files_in(site)}
