"""A game that has been read, but whose references are not yet checked."""

from dataclasses import dataclass
from functools import cached_property

from engine.content.editions import GameFolder
from engine.content.models.entries import BaseEntry
from engine.content.models.ids import folded
from engine.content.problem_log import ProblemLog
from engine.content.revisions import Span, Timeline
from engine.problems import suggestion


@dataclass(frozen=True)
class UncheckedGame:
    game: GameFolder
    spans: list[Span]
    timeline: Timeline
    log: ProblemLog

    @cached_property
    def versions(self) -> dict[str, list[Span]]:
        """Each id's spans, oldest first."""
        versions: dict[str, list[Span]] = {}
        for span in self.spans:
            versions.setdefault(span.entry.id, []).append(span)
        return versions

    @cached_property
    def renamed(self) -> dict[str, str]:
        return {former: span.entry.id for span in self.spans for former in span.entry.formerly}

    def edition_range(self, id: str) -> range:
        return range(self.versions[id][0].editions.start, self.versions[id][-1].editions.stop)

    def advice(self, id: str, kinds: tuple[type[BaseEntry], ...] = (BaseEntry,)) -> str:
        """A sentence on what an unknown id may have been meant to be."""
        if id in self.renamed:
            return f" It is now called `{self.renamed[id]}`."
        if not self.log.may_search(self.versions):
            return ""
        entries = [spans[-1].entry for spans in self.versions.values() if isinstance(spans[-1].entry, kinds)]
        for entry in entries:
            if vars(entry).get("number") == id:
                return f" Numbers change, so write its id, `{entry.id}`."
            if folded(id) in (folded(entry.id), folded(vars(entry).get("title") or "")):
                return f" Write its id, `{entry.id}`."
        return suggestion(id, [entry.id for entry in entries])
