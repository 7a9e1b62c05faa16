"""The entries that an editor writes, and the topic that holds them."""

import datetime
from typing import ClassVar, Literal, TypeAlias, get_args

from pydantic import Field

from engine.content.models.base import (
    Editions,
    Expression,
    Id,
    Label,
    LinkedText,
    Logic,
    Metadata,
    Model,
    Name,
    Prose,
    Text,
    Value,
    Words,
)
from engine.content.models.logic import (
    Cancel,
    Change,
    Chart,
    Explanation,
    Input,
    Phrase,
    Saying,
    State,
    Step,
    Trigger,
)
from engine.content.parsing.nodes import Scalar

Status: TypeAlias = Literal["official", "ruling", "interpretation", "inferred", "house", "open"]


class Revision(Model):
    """What an edition replaces. `replaces` maps a field's name to its new, validated value."""

    edition: Editions[Id]
    """The edition that makes this change. Each field in the revision replaces the old one completely."""
    note: LinkedText[Prose | None] = None
    """Why it changed, for readers."""
    confirmed: Metadata[bool] = False
    """True if the rule's text and logic still agree, though only one of them changes."""
    replaces: Metadata[dict[str, object]] = Field(default_factory=dict)


class Situation(Model):
    """A run in which to find a number, for words that have no example of their own."""

    run: Logic[Id]
    """The procedure to run."""
    presets: Logic[tuple[Id, ...]] = ()
    """Presets that fill its inputs."""
    given: dict[Words, Value] = Field(default_factory=dict)
    """Its inputs, as plain values. The others take their defaults."""
    for_all: dict[Words, Value] = Field(default_factory=dict)
    """Inputs to try in every combination. The number must be right in all of them."""
    dice: Logic[tuple[Words, ...] | None] = None
    """The faces rolled."""
    value: Expression
    """What the number is, such as `needed`, `odds(hit)` or `mean(hits)`."""


class Question(Model):
    """A FAQ's question in the engine's terms. Loading makes sure that it has exactly one key."""

    is_: Expression | None = Field(None, alias="is")
    """Yes if this condition is true at the end of the run."""
    can: Expression | None = None
    """Yes if some roll and legal decision makes this condition true."""
    allowed: Logic[Words | None] = None
    """Yes if this choice is legal."""
    refused: Logic[Words | None] = None
    """Yes if a rule forbids this choice."""
    applies: Logic[Id | None] = None
    """Yes if this rule takes effect."""
    happens: Logic[Words | None] = None
    """Yes if this event happens."""


Bindings: TypeAlias = Metadata[dict[Words, tuple[Words | Situation, ...]]]


class BaseEntry(Model):
    kind: ClassVar[str]

    id: Logic[Id]
    """Its name in links and in its address. No other entry in the game may have the same id."""
    source: Metadata[Words | None] = None
    """The id of one of the game's `sources`, or a citation in words."""
    author: Metadata[Words | None] = None
    """Who wrote it or made the ruling."""
    date: Metadata[datetime.date | None] = None
    """When it was published, like 2026-05-15."""
    since: Editions[Id | None] = None
    """The first edition that has it."""
    removed: Editions[Id | None] = None
    """The first edition without it."""
    formerly: Metadata[tuple[Id, ...]] = ()
    """Its old ids, whose links keep working."""
    phrasings: Text[tuple[Prose, ...]] = ()
    """Other ways in which a player might ask for it. Search finds it by these, and no page shows them."""
    numbers: Bindings = Field(default_factory=dict)
    """What each number in its words stands for, as in `4+: needed`. `check` holds the words to it."""
    revisions: Editions[tuple[Revision, ...]] = ()
    """What later editions change, oldest first."""

    @property
    def heading(self) -> str | None:
        return getattr(self, "title", None)

    @property
    def body(self) -> str | None:
        """Its own words, as Markdown."""
        return getattr(self, "text", None)


class Term(BaseEntry):
    kind = "term"

    title: LinkedText[Prose]
    """The word or phrase."""
    text: LinkedText[Prose]
    """What it means, in Markdown. `[[id]]` links to an entry."""
    aliases: Text[tuple[Words, ...]] = ()
    """Abbreviations and other words for it. Search finds it by these too."""


class Ruling(BaseEntry):
    """What rules and FAQs share: a status, which can end."""

    status: Metadata[Status] = "official"
    """How official it is. Readers see this."""
    superseded_by: Logic[Id | None] = None
    """The rule or FAQ that replaces it. Its page stays, and says so."""
    withdrawn: Logic[LinkedText[Prose | None]] = None
    """Why it no longer holds, if nothing replaces it."""

    @property
    def in_force(self) -> bool:
        return self.superseded_by is None and self.withdrawn is None


class Rule(Ruling):
    kind = "rule"

    title: LinkedText[Prose | None] = None
    """Its heading. You may leave this out if the rule has a `number`."""
    text: LinkedText[Prose]
    """The rule in words, in Markdown. `[[id]]` links to an entry."""
    number: Metadata[Words | None] = None
    """Its number in the book. Links use its id, so you can renumber it freely."""
    under: Metadata[Id | None] = None
    """The id of the rule that this one is part of."""
    tables: dict[Name, Value] = Field(default_factory=dict)
    """Tables, each under a name. The site prints them, and your logic can look things up in them."""
    defines: dict[Words, Expression] = Field(default_factory=dict)
    """Values that other rules may change, such as `needed: 4` or `is_hit(face): face >= 4`."""
    changes: tuple[Change, ...] = ()
    """How it alters values that other rules define."""
    cancels: tuple[Cancel, ...] = ()
    """Rules whose changes, cancels and triggers it switches off."""
    triggers: tuple[Trigger, ...] = ()
    """Steps that it adds at a procedure's `window`."""
    explains: tuple[Explanation, ...] = ()
    """Sentences for the working, which tell a player what this rule did."""

    @property
    def has_effects(self) -> bool:
        """Whether it has any of what a cancel switches off."""
        return bool(self.changes or self.cancels or self.triggers)


class Card(Rule):
    """A rule with fields. Its changes, cancels and triggers hold only while it is in play."""

    kind = "card"

    kind_: Logic[Name] = Field(alias="kind")
    """One of the `kinds` in `game.yaml`, such as `weapon`."""
    title: LinkedText[Prose]
    """Its name."""
    text: LinkedText[Prose] = Field(default_factory=Scalar)
    """What it says, in Markdown. `[[id]]` links to an entry."""
    fields: dict[Words, Value] = Field(default_factory=dict)
    """Its values, for the fields of its kind's record. A revision changes only those that it names."""
    image: Metadata[Words | None] = None
    """Its picture: the path of a file, from this YAML file."""
    aliases: Text[tuple[Words, ...]] = ()
    """Other names for it. Search finds it by these too."""
    in_play: tuple[Expression, ...] = ()
    """Where it must be for its logic to hold, such as `target`. The default is the input that takes it."""


class Procedure(BaseEntry):
    kind = "procedure"

    title: LinkedText[Label]
    """The heading of the procedure and of its calculator."""
    text: LinkedText[Prose | None] = None
    """What it works out, in Markdown."""
    inputs: dict[Name, Input] = Field(default_factory=dict)
    """What a player supplies, by name."""
    state: dict[Name, State] = Field(default_factory=dict)
    """What it keeps track of, by name."""
    steps: tuple[Step, ...]
    """What happens, in order."""
    instead: Logic[dict[Id, Id]] = Field(default_factory=dict)
    """Here, a trigger that calls the first procedure calls the second. This breaks a circle of calls."""
    outputs: tuple[Name, ...]
    """The inputs, variables or values to report. They are read at the end."""
    labels: dict[Name, Label] = Field(default_factory=dict)
    """A player's words for its outputs."""
    words: dict[Words, tuple[Phrase, ...]] = Field(default_factory=dict)
    """A player's words for the values of its outputs, such as `6+` or `automatic`."""
    verdict: tuple[Saying, ...] = ()
    """Its result in words. The first line whose `when` is true is used."""
    charts: tuple[Chart, ...] = ()
    """Tables of its results, with one input in the rows and another in the columns."""
    calculator: Logic[bool] = True
    """False for a procedure that only other procedures call."""


class Preset(BaseEntry):
    kind = "preset"

    title: LinkedText[Prose]
    """The name that readers know it by."""
    for_: Logic[Words] = Field(alias="for")
    """A procedure's id, a record's name, `model`, `unit`, `terrain` or `board`."""
    given: Value
    """The inputs or fields that it fills."""


class Best(Model):
    """A scripted choice that must be the one that best play makes."""

    best: Logic[Words]
    """The choice to make. The decision needs `maximise` or `minimise`."""
    worth: Logic[Words | None] = None
    """What the decision's aim then comes to on average: exact like `7/2`, or rounded like `65.8%`."""


class Refused(Model):
    """A scripted choice that a rule must forbid."""

    refused: Logic[Words]
    """The choice to try."""
    by: Logic[Id]
    """The rule that must forbid it."""


class Example(BaseEntry):
    """Inside a FAQ, an example that is written without an id has the empty one."""

    kind = "example"

    title: LinkedText[Prose | None] = None
    """Its heading."""
    text: LinkedText[Prose | None] = None
    """The situation in words. `{name}` prints an output."""
    run: Logic[Id]
    """The procedure to run."""
    presets: Logic[tuple[Id, ...]] = ()
    """Presets that fill its inputs."""
    given: dict[Words, Value] = Field(default_factory=dict)
    """Its inputs, as plain values. The others take their defaults."""
    for_all: dict[Words, Value] = Field(default_factory=dict)
    """Inputs to try in every combination. Give each a range like `1..6`, a list, or `all`."""
    dice: Logic[tuple[Words | tuple[Words, ...], ...] | None] = None
    """The faces rolled and cards drawn. List a whole roll, its re-rolls, its explosions, then the next."""
    choices: Logic[tuple[Words | Refused | Best, ...] | None] = None
    """The choice made at each decision, as a name or `{best: name}`. Refused choices may come before it."""

    expect: dict[Expression, Value] = Field(default_factory=dict)
    """What each output must be. Without `dice`, this must be true of every possible roll."""
    applies: Logic[tuple[Id, ...]] = ()
    """Rules that must take effect."""
    not_applies: Logic[tuple[Id, ...]] = ()
    """Rules that must not take effect."""
    odds: Logic[dict[Expression, Words]] = Field(default_factory=dict)
    """Each condition's chance: exact like `1/6`, or rounded like `16.7%`."""
    mean: Logic[dict[Expression, Words]] = Field(default_factory=dict)
    """Each expression's average: exact like `7/2`, or rounded like `3.5`."""
    always: Expression | None = None
    """A condition that must be true for every possible roll and legal decision."""
    never: Expression | None = None
    """A condition that must be false for every possible roll and legal decision."""
    open: Logic[Id | None] = None
    """The run must end with no answer at this rule, because the rule does not say."""
    verdict: Logic[Prose | None] = None
    """The procedure's verdict, word for word."""
    events: Logic[tuple[Words, ...]] = ()
    """Events that must happen in this order, with others allowed between."""
    no_events: Logic[tuple[Words, ...]] = ()
    """Events that must not happen."""

    @property
    def chosen(self) -> tuple[Scalar, ...]:
        """The choices that it makes."""
        made = (each for each in self.choices or () if not isinstance(each, Refused))
        return tuple(each.best if isinstance(each, Best) else each for each in made)

    @property
    def faces(self) -> tuple[Scalar, ...]:
        """Its `dice`, each as one word: `[hit, surge]` is `hit+surge`, and `[]` is `none`."""
        return tuple(
            Scalar.at("+".join(each) or "none", each[0].place if each else self.place)
            if isinstance(each, tuple)
            else each
            for each in self.dice or ()
        )

    asks: Expression | Question | None = None
    """Its FAQ's question, as a condition. `check` holds the answer's Yes or No to the result."""
    exception: Logic[bool] = False
    """True if it shows the other side of a "Yes, if" or a "No, unless"."""


class Faq(Ruling):
    kind = "faq"

    question: LinkedText[Prose]
    """The question, as a player would ask it."""
    answer: LinkedText[Prose]
    """The short answer, then the reason. `{name}` prints an output of the first example."""
    rules: Logic[tuple[Id, ...]] = ()
    """The rules and cards that it rests on."""
    examples: tuple[Example, ...] = ()
    """The examples that prove the answer. They need no `id`."""
    reviewed: Metadata[Id | None] = None
    """The latest edition in which you have made sure that this answer is still right."""

    @property
    def heading(self) -> str:
        return self.question

    @property
    def body(self) -> str:
        return self.answer


Entry: TypeAlias = Term | Rule | Card | Procedure | Preset | Example | Faq
"""The one list of kinds. Add to it, and the type checker and the tests name whatever must follow."""

LIST_KEYS: dict[str, str] = {model.kind: f"{model.kind}s" for model in get_args(Entry)}
"""Each kind, with the key under which a topic lists its entries."""


class Topic(Model):
    title: LinkedText[Prose]
    """The heading of this file's page."""
    intro: LinkedText[Prose | None] = None
    """Words at the top of the page, in Markdown."""
    numbers: Bindings = Field(default_factory=dict)
    """What each number in the `intro` stands for. `check` holds the words to it."""
    terms: tuple[Term, ...] = ()
    """Entries for the glossary."""
    rules: tuple[Rule, ...] = ()
    """Rules in words, with their logic if they have any."""
    cards: tuple[Card, ...] = ()
    """Units, weapons, spells and the like, each with fields and text."""
    procedures: tuple[Procedure, ...] = ()
    """Things that players do, written as steps. Each becomes a calculator."""
    presets: tuple[Preset, ...] = ()
    """Boards, situations and records that readers know by name, and that need no text."""
    examples: tuple[Example, ...] = ()
    """Worked examples, which `check` runs."""
    faqs: tuple[Faq, ...] = ()
    """Questions and their answers."""

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(entry for key in LIST_KEYS.values() for entry in getattr(self, key))
