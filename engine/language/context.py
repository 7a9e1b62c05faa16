"""Where an expression stands, and what is noted while a procedure is typed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias

from engine.content.models.entries import Card
from engine.language.ir import types as t
from engine.language.ir.terms import Term, Value
from engine.problems import Place, Problem, RuleproofError

Assigned: TypeAlias = frozenset[str] | None
"""The variables that are sure to be set. None where no run gets to, or where it is checked later."""


def both(a: Assigned, b: Assigned) -> Assigned:
    """What is sure to be set where two paths meet."""
    return b if a is None else a if b is None else a & b


@dataclass(frozen=True)
class Context:
    """Where an expression stands. `rule` is set inside a rule's own logic."""

    assigned: Assigned
    rule: str | None = None
    locals: Mapping[str, Term] = field(default_factory=dict)
    is_question: bool = False


@dataclass
class Notes:
    """What a pass found. It can be `broken` with no problem of its own, if the fault is elsewhere."""

    problems: list[Problem] = field(default_factory=list)
    broken: bool = False
    rules: set[str] = field(default_factory=set)
    values: set[str] = field(default_factory=set)
    typed: dict[Value, None] = field(default_factory=dict)
    """The values that its own steps read, in order."""
    misspelt: dict[str, Problem] = field(default_factory=dict)
    """By variable: one that no step reads, whose name is nearly that of one that is read."""
    windows: set[str] = field(default_factory=set)
    events: dict[str, set[tuple[t.Type, ...]]] = field(default_factory=dict)
    options_met: set[Place] = field(default_factory=set)
    options_unmet: dict[Place, Problem] = field(default_factory=dict)
    """Faults that stand unless another procedure has the place in its `options_met`."""
    out_of_play: dict[str, Card] = field(default_factory=dict)
    """Cards whose logic this procedure reaches, though none of its inputs can hold them."""

    def report(self, *problems: Problem) -> None:
        self.problems += problems
        self.broken = True

    def add(self, other: "Notes") -> None:
        """Takes in what typing a rule's values found. Doing so twice changes nothing."""
        self.problems += [each for each in other.problems if each not in self.problems]
        self.broken |= other.broken
        self.rules |= other.rules
        self.values |= other.values
        self.typed |= other.typed
        self.options_met |= other.options_met
        self.options_unmet |= other.options_unmet
        self.out_of_play |= other.out_of_play

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except RuleproofError as error:
            self.report(*error.problems)
