"""What an editor writes in `game.yaml`."""

import datetime
from typing import Literal

from pydantic import Field

from engine.content.models.base import Id, LinkedText, Logic, Metadata, Model, Name, Prose, Text, Words
from engine.content.models.logic import Input
from engine.content.parsing.nodes import Scalar

FORMAT = 1


class EditionInfo(Model):
    id: Logic[Id]
    """What `since`, `removed` and revisions call it."""
    title: LinkedText[Prose | None] = None
    """What readers call it."""
    date: Metadata[datetime.date | None] = None
    """When it came out, like 2026-05-15."""
    note: LinkedText[Prose | None] = None
    """What is new in it."""


class Source(Model):
    id: Logic[Id]
    """What an entry's `source` calls it."""
    title: LinkedText[Prose]
    """The name of the book or page."""
    url: Metadata[Words | None] = None
    """Its web address."""
    author: Text[Prose | None] = None
    """Who wrote or published it."""
    date: Metadata[datetime.date | None] = None
    """When it was published, like 2026-05-15."""
    note: LinkedText[Prose | None] = None
    """Anything else that a reader should know about it."""
    standing: Metadata[Literal["official", "ruling", "reported", "community"]] = "official"
    """Who stands behind it. An entry that cites it is shown as no more official than this."""


class CardKind(Model):
    title: Text[Prose | None] = None
    """What one of them is called, such as `Weapon`."""
    plural: Text[Prose | None] = None
    """What several are called. This is the heading of their table."""
    record: Logic[Name | None] = None
    """The record that has their fields. The default is the one with the kind's own name."""
    columns: Metadata[tuple[Words, ...]] = ()
    """The fields that their table shows. The default is all that are not `advanced`."""


class Symbol(Model):
    write: Metadata[tuple[Words, ...]] = ()
    """How your text writes it, such as `"{T}"`. The default is its key in square brackets."""
    name: Text[Prose | None] = None
    """What a screen reader says, and what search finds it by. The default is its key."""
    glyph: Metadata[Words | None] = None
    """The characters to show for it."""
    image: Metadata[Words | None] = None
    """The picture to show for it: the path of a file, from `game.yaml`."""
    tint: Metadata[bool] = False
    """True to draw the picture in the colour of the text, so that it suits a dark page too."""


class GameInfo(Model):
    """A game's `game.yaml`."""

    format: Metadata[int]
    """The version of the content format: 1."""
    title: LinkedText[Prose]
    """The game's name."""
    summary: LinkedText[Prose | None] = None
    """A sentence or two about it."""
    language: Metadata[Words] = Field(default_factory=lambda: Scalar("en"))
    """The code of the language that it is written in, such as `de` or `pt-BR`. The default is `en`."""
    bind_words: Metadata[bool] = False
    """True to make it an error if nothing checks a Yes, No or number beside logic or a proof."""
    editions: tuple[EditionInfo, ...] = ()
    """Its printings and errata, oldest first. The last is current."""
    sources: tuple[Source, ...] = ()
    """The books and pages that its entries cite."""
    synonyms: Text[dict[Words, tuple[Words, ...]]] = Field(default_factory=dict)
    """The game's words, each with what players say for it, such as `Vehicle: [tank]`. Search uses these."""
    dice: Logic[dict[Words, tuple[Words | tuple[Words, ...], ...]]] = Field(default_factory=dict)
    """Its special dice, each with a list of faces. A face with several symbols, or none, is a list."""
    records: dict[Name, dict[Name, Input]] = Field(default_factory=dict)
    """Its kinds of thing, such as a weapon, each with fields written like inputs."""
    kinds: dict[Name, CardKind] = Field(default_factory=dict)
    """Its kinds of card, such as `weapon: {plural: Weapons}`."""
    symbols: dict[Words, Symbol] = Field(default_factory=dict)
    """Its icons. A face of a die, or an option, that has the same word as a key is shown as that icon."""

    @property
    def spellings(self) -> dict[str, str]:
        """Each way to write a symbol, with that symbol's key."""
        pairs = [(each, key) for key, symbol in self.symbols.items() for each in symbol.write]
        pairs += [(Scalar(f"[{key}]"), key) for key, symbol in self.symbols.items() if not symbol.write]
        return {str(each): str(key) for each, key in pairs}

    def record_of(self, kind: Scalar) -> Scalar:
        """The record that has the fields of a kind of card."""
        return (kind in self.kinds and self.kinds[kind].record) or kind
