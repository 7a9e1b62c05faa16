"""The shape of logic as an editor writes it: inputs, steps, changes and triggers."""

from keyword import iskeyword
from typing import Literal, TypeAlias, get_args

from pydantic import Field

from engine.content.models.base import (
    Condition,
    Expression,
    Id,
    Label,
    LogicModel,
    Metadata,
    Model,
    Name,
    Prose,
    Text,
    Value,
    Words,
)

StepKind: TypeAlias = Literal[
    "set",
    "roll",
    "draw",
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
    "queue",
    "resolve",
    "steps",
]
Verb: TypeAlias = Literal["to", "allow", "forbid", "multiply", "add", "round", "at_least", "at_most"]
GOALS = {"maximise": "minimise", "minimise": "maximise", "maximize": "minimize", "minimize": "maximize"}
"""Each key that gives a decision its aim, with its opposite."""
_KIND_FIELDS: list[tuple[StepKind, str]] = [
    (kind, kind + "_" * iskeyword(kind)) for kind in get_args(StepKind)
]


class Input(LogicModel):
    """A procedure's input, or a record's field."""

    type: Words
    """int, number, bool, choice, set, text, list, dice, deck, point, board, model, unit, terrain,
    circle, cone, line, arc or a record."""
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
    """The options of a choice or set, or the cards that a deck may hold."""
    labels: dict[Words, Label] = Field(default_factory=dict)
    """A player's words for its options."""
    items: "Input | None" = None
    """What a list holds, written like an input."""
    unit: Literal["inches", "mm"] | None = None
    """The unit of this length. A length that is given in the other unit is converted."""
    suffix: Words | None = None
    """What follows this number when it is written, such as the `+` of `4+`."""
    none: Words | None = None
    """The number that a dash stands for, such as 7 for a save that cannot be made."""
    advanced: bool = False
    """True to fold it away in calculators."""
    other_than: Name | None = None
    """Another input of the procedure, which may not name the same model, unit or terrain."""


class State(LogicModel):
    """Something that a procedure keeps track of."""

    type: Words
    """int, number, bool, choice, set, text, list, dice, point, model, unit, terrain or a record."""
    start: Expression | None = None
    """Its value before the first step. Without one, a step must set it before any reads it."""
    label: Label | None = None
    """A player's words for it."""
    of: tuple[Words, ...] = ()
    """The options of a choice or set. Steps write them with no quotes."""
    labels: dict[Words, Label] = Field(default_factory=dict)
    """A player's words for its options."""
    items: Input | None = None
    """What a list holds, written like an input."""
    unit: Literal["inches", "mm"] | None = None
    """The unit that readers see after this length."""


class Stops(LogicModel):
    """What a moving model stops against. In each condition, `piece` is the thing in its way."""

    models: Expression | None = None
    """It stops at a model if this is true. It passes through the others, but cannot end on one."""
    terrain: Expression | None = None
    """It stops at a piece of terrain if this is true."""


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
    """Makes one choice for each item of a list, as in `{victim: enemies}`. Several lists are combined."""
    when: Expression | None = None
    """The choice is legal only if this is true."""
    rule: Id | None = None
    """The rule that it carries out. A refusal names this rule, unless another rule is the cause."""
    steps: "tuple[Step, ...]" = ()
    """What happens if it is chosen."""


class Step(LogicModel):
    """One step. Loading refuses keys that do not belong with its `kind`."""

    rule: Id | None = None
    """The rule that this step carries out. The steps inside it carry out the same rule."""
    when: Expression | None = None
    """The step happens only if this is true."""
    steps: "tuple[Step, ...] | None" = None
    """The steps of a branch or loop."""
    otherwise: "tuple[Step, ...] | None" = None
    """The steps to take if `when` is false."""

    set: dict[Expression, Expression] | None = None
    """Stores each result under its name, in the order written."""

    roll: Words | None = None
    """Rolls a die: `d6`, one from `game.yaml`, or an expression of type `dice`."""
    draw: Name | None = None
    """Takes cards at random out of this list. `card` stands for each, as `die` does in a roll."""
    count: Expression | None = None
    """How many dice to roll, or cards to draw. The default is 1."""
    reroll: Expression | None = None
    """Rolls a die again, once, if this is true of it. For example, `die == 1`."""
    reroll_limit: Expression | None = None
    """The most dice that may be rolled again."""
    explode: Expression | None = None
    """Rolls a die again and adds it, for as long as this is true of its newest face: `die == 6`."""
    keep: Keep | None = None
    """Keeps only the highest or lowest dice."""
    into: Name | None = None
    """The variable for the sum of the kept dice."""
    tally: dict[Name, Expression] = Field(default_factory=dict)
    """Counts or adds up the kept dice. `{hits: die >= 4}` counts those that show 4 or more."""
    list: Name | None = None
    """The variable for the kept faces, highest first."""

    repeat: Expression | None = None
    """Runs its `steps` this many times."""
    while_: Expression | None = Field(None, alias="while")
    """Runs its `steps` for as long as this is true."""
    limit: int | None = None
    """The most rounds that a `while` or a `resolve` may take. The default is 1000."""
    for_: Name | None = Field(None, alias="for")
    """Runs its `steps` once for each item of the list under `in`. This is the name for that item."""
    in_: Expression | None = Field(None, alias="in")
    """The list that `for` goes through."""

    call: Id | None = None
    """Runs another procedure."""
    with_: dict[Name, Expression] = Field(default_factory=dict, alias="with")
    """The called procedure's inputs, or the queued record's fields. One that you leave out takes the same
    name here, or its default."""
    take: dict[Name, Name] = Field(default_factory=dict)
    """Stores the called procedure's outputs. `{dealt: damage}` stores its `damage` as `dealt`.
    A move gives `moved`, `left`, `stopped_by`, `backed_up`, `models_passed` and `terrain_crossed`."""

    queue: Name | None = None
    """Adds a record to the end of this list, to wait for a `resolve`. Its fields go under `with`."""
    resolve: Name | None = None
    """Takes records off this list until it is empty, and runs its `steps` with the fields of each."""
    newest_first: bool = False
    """True to resolve the record that was queued last, as with a stack."""

    window: Id | None = None
    """Runs the triggers that rules attach `at` this name."""
    order: Literal["any"] | None = None
    """`any` if the order of this window's triggers does not matter."""
    label: Label | None = None
    """A player's words for a window or decision."""

    open: Id | None = None
    """Ends the run with no answer, because this rule does not say."""
    stop: Literal["loop", "procedure"] | None = None
    """Leaves the innermost loop, or the procedure."""

    choose: Id | None = None
    """Names a player's decision."""
    options: tuple[Option, ...] = ()
    """What the player may do. Without `maximise` or `minimise`, odds take the first that is legal."""
    maximise: Expression | None = None
    """What the player wants to be highest, on average, when the procedure ends."""
    minimise: Expression | None = None
    """What the player wants to be lowest, on average, when the procedure ends."""
    maximize: Expression | None = None
    """The same as `maximise`."""
    minimize: Expression | None = None
    """The same as `minimise`."""

    event: Id | None = None
    """Notes that something happened, under this name. Readers see it in a timeline."""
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
    """How many inches of movement it has."""
    reverse: Expression | None = None
    """It goes the opposite way if this is true."""
    stops_at: Stops | None = None
    """The models and terrain that stop it. Without this, nothing does."""
    cost: Expression | None = None
    """The inches of movement that one inch in the terrain `piece` uses up. It is at least 1."""
    at_most: Expression | None = None
    """It goes no further across the table than this, whatever movement it has left."""

    @property
    def kind(self) -> StepKind:
        """The key that says what the step does, or "steps" for a branch or a plain group."""
        return next((kind for kind, field in _KIND_FIELDS if getattr(self, field) is not None), "steps")

    @property
    def goal(self) -> "tuple[Expression, bool] | None":
        """What a decision's player aims at, and whether they want it low."""
        low = self.minimise or self.minimize
        source = low or self.maximise or self.maximize
        return None if source is None else (source, bool(low))


class Change(LogicModel):
    """How a rule alters a value. Loading makes sure that it has exactly one verb."""

    value: Name
    """The value to alter, which some rule `defines`."""
    when: Expression | None = None
    """The change applies only if this is true."""
    beats: tuple[Id, ...] = ()
    """Rules whose changes lose to this one."""
    to: Expression | None = None
    """Replaces the value."""
    allow: Expression | None = None
    """Makes a yes/no value true if this is true."""
    forbid: Expression | None = None
    """Makes a yes/no value false if this is true. It wins over an `allow`, unless that has `beats`."""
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
    """They are off only while this is true."""


class Trigger(LogicModel):
    at: Id
    """The `window` at which it runs."""
    when: Expression | None = None
    """It runs only if this is true when its turn comes."""
    after: tuple[Id, ...] = ()
    """Rules whose triggers run before it."""
    steps: tuple[Step, ...]
    """What happens."""


class Saying(LogicModel):
    """Words for a result, with `{expression}` filled in. In a list, the first that holds is used."""

    when: Expression | None = None
    """These words are used only if this is true."""
    say: Label
    """The words, with `{expression}` filled in."""
    show: tuple[Expression, ...] = ()
    """More measurements for pictures to draw."""


class Explanation(Model):
    """A sentence that tells a reader why a run came out as it did. No proof depends on it."""

    value: Metadata[Words]
    """The value that this rule changes or defines, or a variable that one of its steps sets."""
    when: Condition | None = None
    """These words are used only if this is true. The first line that holds for a value is used."""
    say: Text[Prose]
    """The sentence, with `{expression}` filled in. `{result}` is what this rule gives."""


class Phrase(Model):
    """A player's words for some values of an output. In a list, the first that fits is used."""

    is_: Metadata[Words | None] = Field(None, alias="is")
    """These words are for this value only."""
    at_least: Metadata[Words | None] = None
    """These words are for this number and higher ones."""
    at_most: Metadata[Words | None] = None
    """These words are for this number and lower ones."""
    say: Text[Prose]
    """The words. The output's name in braces stands for its value."""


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
    """What a cell says. The first line whose `when` is true is used."""
    known: Expression | None = None
    """A condition that is true for the cells that the source itself prints."""
