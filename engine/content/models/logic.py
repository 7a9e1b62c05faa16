"""The shape of logic as an editor writes it: inputs, steps, changes and triggers."""

from keyword import iskeyword
from typing import Literal, TypeAlias, get_args

from pydantic import Field

from engine.content.models.base import Expression, Id, Label, LogicModel, Name, Prose, Text, Value, Words

StepKind: TypeAlias = Literal[
    "set",
    "roll",
    "repeat",
    "while",
    "for",
    "call",
    "window",
    "open",
    "stop",
    "choose",
    "event",
    "move",
    "steps",
]
_KIND_FIELDS: list[tuple[StepKind, str]] = [
    (kind, kind + "_" * iskeyword(kind)) for kind in get_args(StepKind)
]


class Input(LogicModel):
    """A procedure's input, or a record's field."""

    type: Words
    """int, number, bool, choice, set, text, list, point, board, model, unit, terrain or a record."""
    label: Label | None = None
    """A player's words for it."""
    help: Text[Prose] | None = None
    """A hint that calculators show beside it."""
    default: Value | None = None
    """Its value if none is given. Without one, it must be given."""
    min: Words | None = None
    """The least that a number, or a list's length, may be."""
    max: Words | None = None
    """The most that a number, or a list's length, may be."""
    of: tuple[Words, ...] = ()
    """The options of a choice or set."""
    labels: dict[Words, Label] = Field(default_factory=dict)
    """A player's words for its options."""
    items: "Input | None" = None
    """What a list holds, written like an input."""
    unit: Literal["inches", "mm"] | None = None
    """The unit of a length, so that one written in the other unit is understood."""
    advanced: bool = False
    """True to fold it away in calculators."""


class Keep(LogicModel):
    highest: Expression | None = None
    """How many of the highest dice to keep."""
    lowest: Expression | None = None
    """How many of the lowest dice to keep."""


class Option(LogicModel):
    """One thing that a player may do at a decision."""

    id: Id
    """The first word of the choice's name."""
    label: Label | None = None
    """A player's words for it, with `{expression}` filled in."""
    for_: dict[Name, Expression] = Field(default_factory=dict, alias="for")
    """Names, each with a list. There is one choice for each combination."""
    when: Expression | None = None
    """When it is legal."""
    rule: Id | None = None
    """The rule that it carries out, and that refuses it."""
    steps: "tuple[Step, ...]" = ()
    """What happens if it is chosen."""


class Step(LogicModel):
    """One step. Loading refuses keys that do not belong with its `kind`."""

    rule: Id | None = None
    """The rule that this carries out. Nested steps inherit it."""
    when: Expression | None = None
    """The step happens only if this holds."""
    steps: "tuple[Step, ...] | None" = None
    """The steps of a branch or loop."""
    otherwise: "tuple[Step, ...] | None" = None
    """The steps to take if `when` does not hold."""

    set: dict[Expression, Expression] | None = None
    """Assigns to variables, in the order written."""

    roll: Words | None = None
    """Rolls a die: `d6`, or one from `game.yaml`."""
    count: Expression | None = None
    """How many dice to roll, if not one."""
    reroll: Expression | None = None
    """Each `die` for which this holds is rolled again, once."""
    reroll_limit: Expression | None = None
    """The most dice that may be rolled again."""
    keep: Keep | None = None
    """Keeps only the highest or lowest dice."""
    into: Name | None = None
    """The variable for the sum of the kept dice."""
    tally: dict[Name, Expression] = Field(default_factory=dict)
    """Variables, each the sum of an expression over every kept `die`."""
    list: Name | None = None
    """The variable for the kept faces, highest first."""

    repeat: Expression | None = None
    """Takes its `steps` this many times."""
    while_: Expression | None = Field(None, alias="while")
    """Takes its `steps` for as long as this holds."""
    limit: int | None = None
    """The most rounds that a `while` may take, if not 1000."""
    for_: Name | None = Field(None, alias="for")
    """The name for each item of `in`, while it takes its `steps`."""
    in_: Expression | None = Field(None, alias="in")
    """The list that `for` goes through."""

    call: Id | None = None
    """Runs another procedure."""
    with_: dict[Name, Expression] = Field(default_factory=dict, alias="with")
    """The called procedure's inputs. Others come from names here, else from their defaults."""
    take: dict[Name, Name] = Field(default_factory=dict)
    """Variables to set, each from an output of the called procedure."""

    window: Id | None = None
    """Runs the triggers that rules attach `at` this name."""
    order: Literal["any"] | None = None
    """`any` if the order of this window's triggers does not matter."""
    label: Label | None = None
    """A player's words for a window or decision."""

    open: Id | None = None
    """Ends the run as open at this rule: the rules do not say."""
    stop: Literal["loop", "procedure"] | None = None
    """Leaves the innermost loop, or the procedure."""

    choose: Id | None = None
    """Names a player's decision."""
    options: tuple[Option, ...] = ()
    """What the player may do. Odds take the first that is legal."""

    event: Id | None = None
    """Writes this name to the log of events."""
    about: tuple[Expression, ...] = ()
    """What the event concerns."""
    say: Label | None = None
    """The event in words, with `{expression}` filled in."""
    show: tuple[Expression, ...] = ()
    """More measurements for pictures to draw."""

    move: Expression | None = None
    """Moves this model in a straight line."""
    towards: Expression | None = None
    """The model or point that it moves towards."""
    away_from: Expression | None = None
    """The model or point that it moves away from."""
    distance: Expression | None = None
    """How far it moves, in inches."""

    @property
    def kind(self) -> StepKind:
        """The key that says what the step does, or "steps" for a branch or a plain group."""
        return next((kind for kind, field in _KIND_FIELDS if getattr(self, field) is not None), "steps")


class Change(LogicModel):
    """How a rule alters a value. Loading makes sure that it has exactly one verb."""

    value: Name
    """The value to alter, which some rule `defines`."""
    when: Expression | None = None
    """The change applies only if this holds."""
    beats: tuple[Id, ...] = ()
    """Rules whose changes lose to this one."""
    to: Expression | None = None
    """Replaces the value."""
    allow: Expression | None = None
    """Makes a yes/no value true if this holds."""
    forbid: Expression | None = None
    """Makes a yes/no value false if this holds. It wins, unless an `allow` `beats` it."""
    multiply: Expression | None = None
    """Multiplies a number, before anything is added."""
    add: Expression | None = None
    """Adds to a number."""
    round: Literal["up", "down"] | None = None
    """Rounds a number, after adding."""
    at_least: Expression | None = None
    """Raises a number to this if it is lower."""
    at_most: Expression | None = None
    """Lowers a number to this if it is higher."""


class Cancel(LogicModel):
    rule: Id
    """The rule whose changes, cancels and triggers are switched off."""
    when: Expression | None = None
    """They are off only while this holds."""


class Trigger(LogicModel):
    at: Id
    """The `window` at which it runs."""
    when: Expression | None = None
    """It runs only if this holds, just before its turn."""
    after: tuple[Id, ...] = ()
    """Rules whose triggers run before it."""
    steps: tuple[Step, ...]
    """What happens."""


class Saying(LogicModel):
    """Words for a result, with `{expression}` filled in. In a list, the first that holds is used."""

    when: Expression | None = None
    """These words are used only if this holds."""
    say: Label
    """The words, with `{expression}` filled in."""
    show: tuple[Expression, ...] = ()
    """More measurements for pictures to draw."""


class Chart(LogicModel):
    """A grid that the engine works out across two inputs."""

    title: Text[Prose]
    """Its heading."""
    rows: Name
    """The input that changes from row to row."""
    columns: Name
    """The input that changes from column to column."""
    given: dict[Words, Value] = Field(default_factory=dict)
    """Values for the other inputs."""
    cells: tuple[Saying, ...]
    """What a cell says. The first that holds is used."""
    known: Expression | None = None
    """Holds for the cells that the source prints."""
