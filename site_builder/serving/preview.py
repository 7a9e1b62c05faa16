"""A site that follows the content. The open page comes first, so that a save shows at once."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import engine
from engine import Problem, Progress, Report, RuleproofError
from site_builder.serving.built_site import BuiltSite


@dataclass(frozen=True)
class State:
    version: int = 0
    problems: Sequence[Problem] = ()
    checking: bool = False
    """Whether the check has yet to end."""

    @property
    def failing(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)


class Preview:
    """While the content fails, its files are those of the last content that passed."""

    def __init__(self, content: Path) -> None:
        self.state = State(time.time_ns())  # So that no page from an earlier `serve` passes for current.
        self.changed = threading.Condition()
        self.open = ""
        """The path of the page that the editor is looking at."""
        self._content = content
        self._working = threading.Lock()
        self._report: Report | None = None
        self._passed: BuiltSite | None = None
        self._shown: BuiltSite | None = None

    def rebuild(self, progress: Progress) -> State:
        """`progress` may raise, to give the check up. The next one keeps what this had proved."""
        with self._working:
            self._report = read = engine.start_check(self._content, self._report)
            self._show_draft(read)
            self._report = report = engine.finish_check(read, progress)
            problems = report.problems
            try:
                if report.ok:
                    self._passed = BuiltSite(report.rulebook, self._passed)
                    self._build_open_page(self._passed)
                    problems += tuple(self._passed.docs.problems)
            except RuleproofError as error:
                problems = tuple(error.problems)
            self._show(self._passed, problems)
        return self.state

    def _show_draft(self, read: Report) -> None:
        """Shows the open page, or the first mistake, once that page's own examples have run."""
        provers = read.rulebook.provers.values()
        if not (self.open and any(each.has_examples_to_run() for each in provers)):
            return
        if not read.ok:
            self._show(self._passed, read.problems, checking=True)
            return
        # Pages are written for content that passes. Whatever else trips them, the whole check names.
        with suppress(Exception):
            try:
                site = BuiltSite(read.rulebook, self._passed, draft=True)
                self._build_open_page(site)
            except RuleproofError as error:
                self._show(self._passed, error.problems, checking=True)
            else:
                self._show(site, read.problems, checking=True)

    def _build_open_page(self, site: BuiltSite) -> None:
        if self.open in site.pages:
            site.file(self.open)

    def _show(self, site: BuiltSite | None, problems: Sequence[Problem], checking: bool = False) -> None:
        with self.changed:
            self._shown, self.state = site, State(self.state.version + 1, problems, checking)
            self.changed.notify_all()

    def has(self, path: str) -> bool:
        return self._shown is not None and path in self._shown.pages

    def file(self, path: str) -> bytes | None:
        """By its path in the built site. One that is ready does not wait for a check."""
        if self._shown and (data := self._shown.ready.get(path)):
            return data
        with self._working:
            if self._shown is None:
                return None
            try:
                data = self._shown.file(path)
                found: Sequence[Problem] = self._shown.docs.problems
            except RuleproofError as error:
                data, found = None, error.problems
            self.state = replace(self.state, problems=[*dict.fromkeys([*self.state.problems, *found])])
            return data
