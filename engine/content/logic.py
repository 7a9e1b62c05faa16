"""The shape of logic as an editor writes it: inputs, steps, changes and triggers."""

from typing import Literal

from pydantic import Field

from engine.content.model import Expression, Id, Model, Name, Prose, Value, Words


class Input(Model):
    """A procedure's input, or a record's field."""

    type: Words
    label: Prose | None = None
    help: Prose | None = None
    default: Value | None = None
    min: Words | None = None
    max: Words | None = None
    of: tuple[Words, ...] = ()
    labels: dict[Words, Prose] = Field(default_factory=dict)
    items: "Input | None" = None
    unit: Literal["inches", "mm"] | None = None
    advanced: bool = False


class Keep(Model):
    highest: Expression | None = None
    lowest: Expression | None = None


class Option(Model):
    """One thing that a player may do at a decision."""

    id: Id
    label: Prose | None = None
    for_: dict[Name, Expression] = Field(default_factory=dict, alias="for")
    when: Expression | None = None
    rule: Id | None = None
    steps: "tuple[Step, ...]" = ()


class Step(Model):
    """One step. Loading refuses keys that do not belong with its `kind`."""

    rule: Id | None = None
    when: Expression | None = None
    steps: "tuple[Step, ...] | None" = None
    otherwise: "tuple[Step, ...] | None" = None

    set: dict[Expression, Expression] | None = None

    roll: Words | None = None
    count: Expression | None = None
    reroll: Expression | None = None
    reroll_limit: Expression | None = None
    keep: Keep | None = None
    into: Name | None = None
    tally: dict[Name, Expression] = Field(default_factory=dict)
    list: Name | None = None

    repeat: Expression | None = None
    while_: Expression | None = Field(None, alias="while")
    limit: int | None = None
    for_: Name | None = Field(None, alias="for")
    in_: Expression | None = Field(None, alias="in")

    call: Id | None = None
    with_: dict[Name, Expression] = Field(default_factory=dict, alias="with")
    take: dict[Name, Name] = Field(default_factory=dict)

    window: Id | None = None
    order: Literal["any"] | None = None
    label: Prose | None = None

    open: Id | None = None
    stop: Literal["loop", "procedure"] | None = None

    choose: Id | None = None
    options: tuple[Option, ...] = ()

    event: Id | None = None
    about: tuple[Expression, ...] = ()
    say: Prose | None = None
    show: tuple[Expression, ...] = ()

    move: Expression | None = None
    towards: Expression | None = None
    away_from: Expression | None = None
    distance: Expression | None = None

    @property
    def kind(self) -> str:
        """The key that says what the step does, or "steps" for a branch or a plain group."""
        return next((key.rstrip("_") for key in _KINDS if getattr(self, key) is not None), "steps")


_KINDS = (
    "set",
    "roll",
    "repeat",
    "while_",
    "for_",
    "call",
    "window",
    "open",
    "stop",
    "choose",
    "event",
    "move",
)


class Change(Model):
    """How a rule alters a value. Loading makes sure that it has exactly one verb."""

    value: Name
    when: Expression | None = None
    beats: tuple[Id, ...] = ()
    to: Expression | None = None
    allow: Expression | None = None
    forbid: Expression | None = None
    multiply: Expression | None = None
    add: Expression | None = None
    round: Literal["up", "down"] | None = None
    at_least: Expression | None = None
    at_most: Expression | None = None


class Cancel(Model):
    rule: Id
    when: Expression | None = None


class Trigger(Model):
    at: Id
    when: Expression | None = None
    after: tuple[Id, ...] = ()
    steps: tuple[Step, ...]


class Saying(Model):
    """Words for a result, with `{expression}` filled in. In a list, the first that holds is used."""

    when: Expression | None = None
    say: Prose
    show: tuple[Expression, ...] = ()


class Chart(Model):
    """A grid that the engine works out across two inputs."""

    title: Prose
    rows: Name
    columns: Name
    given: dict[Words, Value] = Field(default_factory=dict)
    cells: tuple[Saying, ...]
    known: Expression | None = None
