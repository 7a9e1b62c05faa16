"""The `source` of imported entries. It credits the book, and tells its rules from an editor's own."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from site_builder.importing.matching.existing_game import ExistingGame
from site_builder.importing.matching.id_generation import slug

UNTITLED = "The rulebook"


@dataclass
class Sources:
    game: ExistingGame
    added: dict[str, str] = field(default_factory=dict)
    """Titles by id, for `game.yaml`."""

    @cached_property
    def _listed(self) -> dict[str, str]:
        return {each.id: each.title for each in self.game.folder.info.sources} if self.game.folder else {}

    @cached_property
    def _in_words(self) -> bool:
        """A game that cites sources without listing them would fail its check if one were listed."""
        return not self._listed and any(entry.source for _, entry in self.game.written.values())

    def title(self, source: str | None) -> str | None:
        return {**self._listed, **self.added}.get(source or "", source)

    def book(self, title: str) -> str:
        return title if self._in_words else self._add("rulebook", title)

    def citation(self, words: str) -> str:
        """A single word must be the id of a listed source."""
        known = {**self._listed, **self.added}
        for id_, title in known.items():
            if words.casefold() in (id_.casefold(), title.casefold()):
                return id_
        if self._in_words or not re.fullmatch(r"[\w.-]+", words):
            return words
        return self._add(slug(words) or "source", words)

    def _add(self, wish: str, title: str) -> str:
        names = (wish if number == 1 else f"{wish}-{number}" for number in count(1))
        id_ = next(name for name in names if name not in self._listed and name not in self.added)
        self.added[id_] = title
        return id_
