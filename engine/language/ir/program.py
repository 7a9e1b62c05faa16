"""A procedure as one typed program, which every runtime runs.

Procedures cannot call themselves, so each variable has one name in the whole program and a run's
state is one flat mapping. `rule` on a step is the rule that it carries out, already inherited.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.language.ir.inputs import Input
from engine.language.ir.terms import Cancel, Data, Formula
from engine.language.ir.types import INT, Type
from engine.problems import Place

DIE = "die"
"""The local that holds a face in a roll's `reroll` and tallies."""


@dataclass(frozen=True, eq=False)
class Assignment:
    """`label` is what a trace calls the value; a trace leaves out one that has none."""

    variable: str
    formula: Formula
    label: str | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Located:
    place: Place
    rule: str | None = None


@dataclass(frozen=True, eq=False)
class Set(Located):
    """Assigns in order. `kind` only tells a trace what to call the step."""

    assignments: tuple[Assignment, ...]
    kind: Literal["set", "move", "outputs"] = "set"


@dataclass(frozen=True, eq=False)
class Roll(Located):
    """Rolls a pool. All of its formulas read the variables as they were before the step.

    They are worked out in this order: `count`, `reroll_limit`, `keep`; then `reroll` for each die,
    of which the first `reroll_limit` that qualify, from the left, are rolled again; then each tally
    for each kept die. `into` is a tally of the die itself. `faces` are in the order declared, with
    repeats; `ranking` has each face once, highest first, and is the order of `listed`.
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


@dataclass(frozen=True, eq=False)
class Branch(Located):
    test: Formula
    then: "Steps"
    otherwise: "Steps" = ()


@dataclass(frozen=True, eq=False)
class Repeat(Located):
    count: Formula
    body: "Steps"


@dataclass(frozen=True, eq=False)
class While(Located):
    """A run whose `test` still holds after `limit` rounds is unresolved."""

    test: Formula
    limit: int
    body: "Steps"


@dataclass(frozen=True, eq=False)
class For(Located):
    """`items` is worked out once, before the first round."""

    variable: str
    items: Formula
    body: "Steps"


@dataclass(frozen=True, eq=False)
class Call(Located):
    """Assigns `enter`, runs the procedure's `body` and `finish`, then assigns `leave`."""

    procedure: "Program"
    enter: tuple[Assignment, ...]
    leave: tuple[Assignment, ...]


@dataclass(frozen=True, eq=False)
class Trigger:
    """Runs if none of `cancels` is in force and then `when` holds."""

    rule: str
    when: Formula | None
    cancels: tuple[Cancel, ...]
    body: "Steps"
    place: Place


@dataclass(frozen=True, eq=False)
class Window(Located):
    name: str
    label: str
    triggers: tuple[Trigger, ...]


@dataclass(frozen=True, eq=False)
class Open(Located):
    """Ends the whole run as open at the rule `at`."""

    at: str


@dataclass(frozen=True, eq=False)
class Stop(Located):
    """Leaves the innermost loop, or goes to the `finish` of the innermost procedure."""

    what: Literal["loop", "procedure"]


@dataclass(frozen=True, eq=False)
class Event(Located):
    """Writes to the log, which no expression reads. Odds pass over it."""

    name: str
    about: tuple[Formula, ...]
    say: Formula | None
    show: tuple[Formula, ...]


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
    label: Formula
    body: "Steps"


@dataclass(frozen=True, eq=False)
class Choose(Located):
    """A decision. Left unscripted, it takes the first legal choice; having none is an error."""

    name: str
    label: Formula
    options: tuple[Option, ...]


Step: TypeAlias = Set | Roll | Branch | Repeat | While | For | Call | Window | Open | Stop | Event | Choose
Steps: TypeAlias = tuple[Step, ...]


@dataclass(frozen=True, eq=False)
class Output:
    name: str
    label: str
    variable: str
    type: Type


@dataclass(frozen=True, eq=False)
class Saying:
    when: Formula | None
    say: Formula
    show: tuple[Formula, ...]


@dataclass(frozen=True, eq=False)
class Program:
    """A run puts each input in `variables[name]`, then runs `body`, then `finish`.

    `finish` reads the outputs. A replay then uses the first of `verdict` that holds.
    """

    id: str
    title: str
    place: Place
    inputs: Mapping[str, Input]
    variables: Mapping[str, str]
    body: Steps
    finish: Set
    outputs: tuple[Output, ...]
    verdict: tuple[Saying, ...]
    rules: frozenset[str]
    """Every rule that some run could apply."""


def before(variable: str) -> str:
    """The variable that holds an input as it was given. Only questions about a run read it."""
    return f"before:{variable}"
