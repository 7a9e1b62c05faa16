"""The game that is imported into, as it stands in one edition."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from engine import GameFolder, entries, markup
from site_builder.importing.matching.id_generation import slug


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
        return {entry.id: entry for entry in found if entry.kind in ("term", "rule", "faq")}

    @cached_property
    def ids(self) -> set[str]:
        """Every id that any edition has or once had."""
        editions = self.folder.editions.values() if self.folder else ()
        formerly = (old for _, entry in self.written.values() for old in entry.formerly)
        return {*self.written, *formerly, *(id_ for edition in editions for id_ in edition.entries)}

    @cached_property
    def cards(self) -> dict[str, entries.Card]:
        return {id_: entry for id_, entry in self.present.items() if isinstance(entry, entries.Card)}

    @cached_property
    def _cards_by_name(self) -> dict[str, list[str]]:
        named = defaultdict(list)
        for id_, card in self.cards.items():
            for name in {slug(each) for each in (card.title, *card.aliases, *card.formerly)}:
                named[name].append(str(id_))
        return named

    def cards_named(self, cell: str) -> dict[str, list[str]]:
        """Each id or name in a cell, with the cards that have it. A name may itself hold a comma."""

        def having(name: str) -> list[str]:
            named = self._cards_by_name.get(slug(name), [])
            ids = [each for each in (name, slug(name), f"card-{slug(name)}") if each in self.cards]
            return [name] if name in self.cards else named or ids[:1]

        parts = [cell] if having(cell) else re.split(r"[;\n|]", cell)
        names = (name.strip() for part in parts for name in ([part] if having(part) else part.split(",")))
        return {name: having(name) for name in names if name}

    def can_revise(self, id_: str, printing: str | None) -> bool:
        """An entry that already says something about this edition is the editor's to change."""
        entry = self.written[id_][1]
        return printing is not None and printing not in (entry.since, *(e.edition for e in entry.revisions))

    def with_symbols(self, text: str) -> str:
        """Escaped text, in which the game's symbols are symbols again."""
        for written in self.folder.info.spellings if self.folder else ():
            text = text.replace(markup.escape(written), written)
        return text

    def words_of(self, link: markup.Link) -> str:
        target = self.present.get(link.id) or self.written.get(link.id, ("", None))[1]
        name = target.heading or getattr(target, "number", None) if target else None
        return link.words or name or link.id
