"""The game that is imported into, as it stands in one edition."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from engine import GameFolder, entries, markup
from site_builder.importing.reading.drafts import Kind


@dataclass(frozen=True)
class ExistingGame:
    """With no `folder`, the game is new."""

    folder: GameFolder | None = None
    edition: str = ""

    @cached_property
    def present(self) -> Mapping[str, entries.Entry]:
        return self.folder.editions[self.edition].entries if self.folder else {}

    @cached_property
    def topics(self) -> Mapping[str, entries.Topic]:
        return self.folder.topics if self.folder else {}

    @cached_property
    def written(self) -> dict[str, tuple[str, entries.Entry]]:
        """Each entry of any edition, without its revisions applied, and its topic."""
        return {entry.id: (path, entry) for path, topic in self.topics.items() for entry in topic.entries}

    @cached_property
    def prose(self) -> dict[str, entries.Entry]:
        """The edition's terms, rules and FAQs, in the order written."""
        found = (self.present[id_] for id_ in self.written if id_ in self.present)
        return {entry.id: entry for entry in found if entry.kind in get_args(Kind)}

    @cached_property
    def ids(self) -> set[str]:
        """Every id that any edition has or once had."""
        editions = self.folder.editions.values() if self.folder else ()
        formerly = (old for _, entry in self.written.values() for old in entry.formerly)
        return {*self.written, *formerly, *(id_ for edition in editions for id_ in edition.entries)}

    def words_of(self, link: markup.Link) -> str:
        target = self.present.get(link.id) or self.written.get(link.id, ("", None))[1]
        name = target.heading or getattr(target, "number", None) if target else None
        return link.words or name or link.id
