"""The entries that an editor writes, and the files that hold them."""

import datetime
from typing import ClassVar, Literal, TypeAlias

from pydantic import Field

from engine.content.logic import Cancel, Change, Chart, Input, Saying, Step, Trigger
from engine.content.model import Expression, Id, Model, Name, Prose, Value, Words

FORMAT = 1

Status: TypeAlias = Literal["official", "ruling", "interpretation", "inferred", "house", "open"]


class Revision(Model):
    """What an edition replaces. `replaces` maps a field's name to its new, validated value."""

    edition: Id
    note: Prose | None = None
    confirmed: bool = False
    replaces: dict[str, object] = Field(default_factory=dict)


class Entry(Model):
    kind: ClassVar[str]

    id: Id
    source: Words | None = None
    date: datetime.date | None = None
    since: Id | None = None
    removed: Id | None = None
    formerly: tuple[Id, ...] = ()
    revisions: tuple[Revision, ...] = ()


class Term(Entry):
    kind = "term"

    title: Prose
    text: Prose
    aliases: tuple[Words, ...] = ()


class Ruling(Entry):
    """What rules and FAQs share: a standing, which can end."""

    status: Status = "official"
    superseded_by: Id | None = None
    withdrawn: Prose | None = None

    @property
    def in_force(self) -> bool:
        return self.superseded_by is None and self.withdrawn is None


class Rule(Ruling):
    kind = "rule"

    title: Prose | None = None
    """Only a rule with a `number` may go without."""
    text: Prose
    number: Words | None = None
    under: Id | None = None
    """The rule that this is a sub-rule of."""
    tables: dict[Name, Value] = Field(default_factory=dict)
    defines: dict[Words, Expression] = Field(default_factory=dict)
    changes: tuple[Change, ...] = ()
    cancels: tuple[Cancel, ...] = ()
    triggers: tuple[Trigger, ...] = ()


class Procedure(Entry):
    kind = "procedure"

    title: Prose
    text: Prose | None = None
    inputs: dict[Name, Input] = Field(default_factory=dict)
    steps: tuple[Step, ...]
    outputs: tuple[Name, ...]
    labels: dict[Name, Prose] = Field(default_factory=dict)
    verdict: tuple[Saying, ...] = ()
    charts: tuple[Chart, ...] = ()
    calculator: bool = True
    """False for a procedure that only other procedures call."""


class Preset(Entry):
    kind = "preset"

    title: Prose
    for_: Words = Field(alias="for")
    """A procedure's id, a record's name, or `board`."""
    given: Value


class Refused(Model):
    """A scripted choice that a rule must forbid."""

    refused: Words
    by: Id


class Example(Entry):
    """Inside a FAQ, an example that is written without an id has the empty one."""

    kind = "example"

    title: Prose | None = None
    text: Prose | None = None
    run: Id
    presets: tuple[Id, ...] = ()
    given: dict[Words, Value] = Field(default_factory=dict)
    for_all: dict[Words, Value] = Field(default_factory=dict)
    dice: tuple[Words, ...] | None = None
    choices: tuple[Words | Refused, ...] | None = None

    expect: dict[Expression, Value] = Field(default_factory=dict)
    applies: tuple[Id, ...] = ()
    not_applies: tuple[Id, ...] = ()
    odds: dict[Expression, Words] = Field(default_factory=dict)
    mean: dict[Expression, Words] = Field(default_factory=dict)
    always: Expression | None = None
    never: Expression | None = None
    open: Id | None = None
    events: tuple[Words, ...] = ()
    no_events: tuple[Words, ...] = ()


class Faq(Ruling):
    kind = "faq"

    question: Prose
    answer: Prose
    rules: tuple[Id, ...] = ()
    examples: tuple[Example, ...] = ()
    reviewed: Id | None = None
    """The latest edition against which an editor has read this answer."""


class Topic(Model):
    title: Prose
    intro: Prose | None = None
    terms: tuple[Term, ...] = ()
    rules: tuple[Rule, ...] = ()
    procedures: tuple[Procedure, ...] = ()
    presets: tuple[Preset, ...] = ()
    examples: tuple[Example, ...] = ()
    faqs: tuple[Faq, ...] = ()

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (*self.terms, *self.rules, *self.procedures, *self.presets, *self.examples, *self.faqs)


class EditionInfo(Model):
    id: Id
    title: Prose | None = None
    date: datetime.date | None = None
    note: Prose | None = None


class Source(Model):
    id: Id
    title: Prose
    url: Words | None = None
    author: Prose | None = None
    date: datetime.date | None = None
    note: Prose | None = None


class GameInfo(Model):
    """A game's `game.yaml`."""

    format: int
    title: Prose
    summary: Prose | None = None
    editions: tuple[EditionInfo, ...] = ()
    sources: tuple[Source, ...] = ()
    dice: dict[Words, tuple[Words, ...]] = Field(default_factory=dict)
    records: dict[Name, dict[Name, Input]] = Field(default_factory=dict)
