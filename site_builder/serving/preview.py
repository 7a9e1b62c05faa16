"""A built site that follows the content, rebuilding only the pages that an edit changed."""

import os
import tempfile
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import engine
from engine import Problem, Report, RuleproofError
from site_builder.docs_folder import DocsFolder, Progress, docs_folder
from site_builder.mkdocs_run import run_mkdocs
from site_builder.published import built_file
from site_builder.settings import read_settings, settings_files


@dataclass(frozen=True)
class State:
    version: int = 0
    problems: Sequence[Problem] = ()

    @property
    def failing(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)


class Preview:
    """While the content fails, `site` keeps the last pages that passed."""

    def __init__(self, content: Path, scratch: Path) -> None:
        self.content = content
        self.site = scratch / "site"
        self.site.mkdir()
        self.state = State()
        self.changed = threading.Condition()
        self._report: Report | None = None
        self._docs: DocsFolder | None = None
        self._seen: object = None

    def is_stale(self) -> bool:
        return self._stamps() != self._seen

    def rebuild(self, progress: Progress) -> State:
        self._seen = self._stamps()
        try:
            problems = self._build(progress)
        except RuleproofError as error:
            problems = list(error.problems)
        with self.changed:
            self.state = State(self.state.version + 1, problems)
            self.changed.notify_all()
        return self.state

    def _stamps(self) -> dict[str, tuple[int, int]]:
        paths = [Path(folder, name) for folder, _, names in os.walk(self.content) for name in names]
        stamps = {}
        for path in (*paths, *settings_files(self.content)):
            try:
                status = path.stat()
            except OSError:  # Editors save by making and removing files.
                continue
            stamps[str(path)] = status.st_mtime_ns, status.st_size
        return stamps

    def _build(self, progress: Progress) -> list[Problem]:
        self._report = report = engine.check(self.content, progress, earlier=self._report)
        if not report.ok:
            return list(report.problems)
        settings = read_settings(self.content)
        # The preview stands at the server's root, wherever the site is published.
        settings = replace(settings, written={**settings.written, "site_url": None})
        docs = docs_folder(report.rulebook, settings, progress, self._docs)
        self._update(docs)
        self._docs = docs
        return [*report.problems, *docs.problems]

    def _update(self, docs: DocsFolder) -> None:
        old, new = self._docs.files if self._docs else {}, docs.files
        same_frame = self._docs is not None and self._docs.config == docs.config
        changed = [path for path, data in new.items() if not same_frame or old.get(path) != data]
        with tempfile.TemporaryDirectory(dir=self.site.parent) as folder:
            docs.write(Path(folder), only=changed)
            built = run_mkdocs(Path(folder), docs.settings.place)
            for path in [each for each in built.rglob("*") if each.is_file()]:
                target = self.site / path.relative_to(built)
                target.parent.mkdir(parents=True, exist_ok=True)
                path.replace(target)
        for gone in old.keys() - new.keys():
            (self.site / built_file(gone)).unlink(missing_ok=True)
