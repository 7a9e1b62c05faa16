"""A game as written, and as it stands in each edition."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from engine.content.models.entries import Entry, Procedure, Topic
from engine.content.models.game_info import GameInfo


@dataclass(frozen=True, eq=False)
class Edition:
    """The entries that one edition has, with their revisions applied.

    An entry that does not differ between two editions is the same object in both, so later stages
    can share their work by identity. A FAQ's `examples` are those that exist in this edition; the
    ones with an id are in `entries` too.
    """

    game: str
    id: str
    info: GameInfo
    entries: Mapping[str, Entry]
    lost: frozenset[str] = frozenset()
    """Words from whatever could not be read. To call one of them unknown would only mislead."""

    @cached_property
    def procedures(self) -> Mapping[str, Procedure]:
        return {id_: entry for id_, entry in self.entries.items() if isinstance(entry, Procedure)}


@dataclass(frozen=True, eq=False)
class GameFolder:
    """One game's folder. A game that declares no editions has one, called `current`."""

    id: str
    info: GameInfo
    topics: Mapping[str, Topic]
    """As written, by path within the game's folder, without the file's ending."""
    editions: Mapping[str, Edition]
    """Oldest first."""
    translations: Mapping[str, Path] = field(default_factory=dict)
    """Its PO files, by language."""
