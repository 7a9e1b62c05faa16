"""A procedure as one typed program, which every runtime runs.

Procedures cannot call themselves, so each variable has one name in the whole program and a run's
state is one flat mapping. `rule` on a step is the rule that it carries out, already inherited.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from engine.content.models.base import Metadata, Text
from engine.language.ir.inputs import Input
from engine.language.ir.terms import Cancel, Formula, conditions
from engine.language.ir.types import INT, Type
from engine.language.ir.values import Data
from engine.problems import Place

DIE = "die"
"""The local that holds a face, or a card, in a roll's `reroll`, `explode` and tallies."""


@dataclass(frozen=True, eq=False)
class Assignment:
    """`label` is what a trace calls the value; a trace leaves out one that has none."""

    variable: str
    formula: Formula
    label: Text[str | None] = None


class Access(NamedTuple):
    """Works out `formulas`, may run `blocks` with `binds` set, and is then sure to have set `sets`."""

    formulas: tuple[Formula | None, ...] = ()
    blocks: tuple["Steps", ...] = ()
    sets: tuple[str, ...] = ()
    binds: tuple[str, ...] = ()


def assigning(assignments: Iterable[Assignment]) -> list[Access]:
    return [Access((each.formula,), sets=(each.variable,)) for each in assignments]


def live_before(accesses: Sequence[Access], after: frozenset[str] = frozenset()) -> frozenset[str]:
    """The variables that may still be read, leaving out those read wherever a `stop` goes to."""
    for access in reversed(accesses):
        own = (formula.reads for formula in access.formulas if formula)
        after = after.difference(access.sets).union(*own, *map(live_before_steps, access.blocks))
    return after


def live_before_steps(steps: "Steps", after: frozenset[str] = frozenset()) -> frozenset[str]:
    for step in reversed(steps):
        after = after - step.sets | step.reads
    return after


@dataclass(frozen=True, eq=False, kw_only=True)
class StepBase:
    place: Metadata[Place]
    rule: Metadata[str | None] = None

    @abstractmethod
    def accesses(self) -> list[Access]:
        """What it reads, writes and holds, in order. Walkers ask this, and have no case for each step."""

    @cached_property
    def reads(self) -> frozenset[str]:
        """The variables that it may read before it sets them."""
        return live_before(self.accesses())

    @cached_property
    def sets(self) -> frozenset[str]:
        return frozenset(name for access in self.accesses() for name in access.sets)

    @cached_property
    def writes(self) -> frozenset[str]:
        """The variables that it may set, however deep."""
        accesses = self.accesses()
        inner = (step.writes for access in accesses for block in access.blocks for step in block)
        return self.sets.union(*(access.binds for access in accesses), *inner)


@dataclass(frozen=True, eq=False)
class Set(StepBase):
    """Assigns in order. `kind` only tells a trace what to call the step."""

    assignments: tuple[Assignment, ...]
    kind: Literal["set", "move", "outputs"] = "set"

    def accesses(self) -> list[Access]:
        return assigning(self.assignments)


@dataclass(frozen=True, eq=False)
class Roll(StepBase):
    """Rolls a pool. All of its formulas read the variables as they were before the step.

    They are worked out in this order: `count`, `reroll_limit`, `keep`, `source`; then `reroll` for each
    die, of which the first `reroll_limit` that qualify, from the left, are rolled again; then `explode`
    for each, round by round; then each tally for each kept die. `into` is a tally of the die itself.
    `faces` are in the order declared, with repeats; `ranking` has each face once, highest first, and is
    the order of `listed`.

    A roll with a `source` has no `faces`. The source is a value of type `dice`, whose total counts as one
    die, or else the list in the variable `deck`, which is left with the cards not drawn, highest first.
    A deck has a `ranking` only if its cards are options.
    """

    die: str
    faces: tuple[Data, ...]
    ranking: tuple[Data, ...]
    count: Formula
    face_type: Type = INT
    reroll: Formula | None = None
    reroll_limit: Formula | None = None
    keep: Formula | None = None
    keep_lowest: bool = False
    tallies: tuple[Assignment, ...] = ()
    listed: str | None = None
    explode: Formula | None = None
    source: Formula | None = None
    deck: str | None = None

    def accesses(self) -> list[Access]:
        sizes = self.count, self.reroll_limit, self.keep
        formulas = *sizes, self.source, self.reroll, self.explode, *(each.formula for each in self.tallies)
        results = self.deck, self.listed, *(each.variable for each in self.tallies)
        return [Access(formulas, sets=tuple(filter(None, results)))]


@dataclass(frozen=True, eq=False)
class Branch(StepBase):
    test: Formula
    then: "Steps"
    otherwise: "Steps" = ()

    def accesses(self) -> list[Access]:
        return [Access((self.test,), (self.then, self.otherwise))]


@dataclass(frozen=True, eq=False)
class Repeat(StepBase):
    """If it holds a decision with a goal, the variable `left` has the rounds that are still to start."""

    count: Formula
    body: "Steps"
    left: str | None = None

    def accesses(self) -> list[Access]:
        return [Access((self.count,), (self.body,))]


@dataclass(frozen=True, eq=False)
class While(StepBase):
    """A run whose `test` still holds after `limit` rounds is unresolved.

    If it is `endless`, the editor wrote no limit, and odds may follow it for ever.
    """

    test: Formula
    limit: int
    body: "Steps"
    endless: bool = False

    def accesses(self) -> list[Access]:
        return [Access((self.test,), (self.body,))]


@dataclass(frozen=True, eq=False)
class For(StepBase):
    """`items` is worked out once, before the first round. `left` is as in a `Repeat`, but lists items."""

    variable: str
    items: Formula
    body: "Steps"
    left: str | None = None

    def accesses(self) -> list[Access]:
        return [Access((self.items,), (self.body,), binds=(self.variable,))]


@dataclass(frozen=True, eq=False)
class Call(StepBase):
    """Assigns `enter`, runs the procedure's `body` and `finish`, then assigns `leave`."""

    procedure: "Program"
    enter: tuple[Assignment, ...]
    leave: tuple[Assignment, ...]

    def accesses(self) -> list[Access]:
        body, finish = self.procedure.body, self.procedure.finish
        running = Access(blocks=((*body, finish),), sets=tuple(finish.sets))
        return [*assigning(self.enter), running, *assigning(self.leave)]


@dataclass(frozen=True, eq=False)
class Trigger:
    """Runs if none of `cancels` is in force and then `when` holds."""

    rule: str
    when: Formula | None
    cancels: tuple[Cancel, ...]
    body: "Steps"
    place: Metadata[Place]


@dataclass(frozen=True, eq=False)
class Window(StepBase):
    name: str
    label: Text[str]
    triggers: tuple[Trigger, ...]

    def accesses(self) -> list[Access]:
        return [Access(tuple(conditions(each.when, each.cancels)), (each.body,)) for each in self.triggers]


@dataclass(frozen=True, eq=False)
class Open(StepBase):
    """Ends the whole run as open at the rule `at`."""

    at: str

    def accesses(self) -> list[Access]:
        return []


@dataclass(frozen=True, eq=False)
class Stop(StepBase):
    """Leaves the innermost loop, or goes to the `finish` of the innermost procedure."""

    what: Literal["loop", "procedure"]

    def accesses(self) -> list[Access]:
        return []


@dataclass(frozen=True, eq=False)
class Event(StepBase):
    """Writes to the log, which no expression reads. Odds pass over it."""

    name: str
    about: tuple[Formula, ...]
    say: Text[Formula | None]
    show: Metadata[tuple[Formula, ...]]

    def accesses(self) -> list[Access]:
        return [Access((*self.about, self.say, *self.show))]


@dataclass(frozen=True, eq=False)
class Option:
    """Stands for one choice per combination of `over`, whose later lists may read earlier variables.

    A choice is legal if each of `needs` holds, tested in order. `name` gives the text that scripts
    it: the option's id, then its items.
    """

    id: str
    rule: str | None
    over: tuple[tuple[str, Formula], ...]
    needs: tuple[Formula, ...]
    name: Formula
    label: Text[Formula]
    body: "Steps"


@dataclass(frozen=True)
class Goal:
    """The player wants the most, or the `least`, of `goals[number]` of the procedure that holds the step."""

    procedure: Metadata[str]
    number: int
    least: bool


@dataclass(frozen=True, eq=False)
class Choose(StepBase):
    """A decision. With no script and no `goal`, it takes the first legal choice; having none is an error."""

    name: str
    label: Text[Formula]
    options: tuple[Option, ...]
    goal: Goal | None = None

    def accesses(self) -> list[Access]:
        accesses = [Access((self.label,))]
        for each in self.options:
            formulas = *(items for _, items in each.over), each.name, each.label, *each.needs
            accesses.append(Access(formulas, (each.body,), binds=tuple(dict(each.over))))
        return accesses


Step: TypeAlias = Set | Roll | Branch | Repeat | While | For | Call | Window | Open | Stop | Event | Choose
Steps: TypeAlias = tuple[Step, ...]


@dataclass(frozen=True, eq=False)
class Phrase:
    """Words for one `value`, or for the numbers from `least` to `most`. It joins the parts of `say`."""

    say: Text[tuple[str, ...]]
    value: Data | None = None
    least: int | Fraction | None = None
    most: int | Fraction | None = None


@dataclass(frozen=True, eq=False)
class Output:
    name: str
    label: Text[str]
    variable: str
    type: Type
    words: Text[tuple[Phrase, ...]] = ()
    unit: Text[str | None] = None


@dataclass(frozen=True, eq=False)
class Saying:
    when: Formula | None
    say: Text[Formula]
    show: Metadata[tuple[Formula, ...]]


@dataclass(frozen=True, eq=False)
class Program:
    """A run puts each input in `variables[name]`, then runs `body`, then `finish`.

    `finish` reads the outputs. A replay then uses the first of `verdict` that holds.
    """

    id: str
    title: Text[str]
    place: Metadata[Place]
    inputs: Mapping[str, Input]
    variables: Mapping[str, str]
    body: Steps
    finish: Set
    outputs: tuple[Output, ...]
    verdict: tuple[Saying, ...]
    rules: Metadata[frozenset[str]]
    """Every rule that some run could apply."""
    goals: tuple[Formula, ...] = ()
    """What each decision with a goal aims at, read at the end. Those with one aim share a formula."""
    state: Text[Mapping[str, Input]] = field(default_factory=dict)
    """The variables that it declares, for their labels."""


def before(variable: str) -> str:
    """The variable that holds an input as it was given. Only questions about a run read it."""
    return f"before:{variable}"
