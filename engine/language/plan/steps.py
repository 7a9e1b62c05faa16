"""The steps of a plan. Each acts on a whole distribution of states at once.

A variable whose name starts with `#` is the planner's own.
"""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self, TypeAlias

from engine.language.ir.program import Choose
from engine.language.ir.terms import Formula
from engine.language.ir.values import Data
from engine.language.plan.effects import Effect, effect
from engine.language.plan.variable_use import NO_NAMES, Names, Use, in_turn, one_of, setting
from engine.problems import Place

ANSWER = "#answer"
"""The one variable that is left when a plan ends."""

Fold: TypeAlias = Literal["sum", "join", "greatest", "least", "none"]
Block: TypeAlias = tuple["Step", ...]
Counted: TypeAlias = Literal["dice", "rerolls", "kept", "rounds"]


@dataclass(frozen=True, eq=False)
class StepBase:
    """Passes ask a step what it reads, writes and holds, so most have no case for it."""

    place: Place

    def formulas(self) -> Iterable[Formula]:
        """Its own, leaving out those of its blocks."""
        return ()

    def blocks(self) -> tuple[Block, ...]:
        return ()

    def with_blocks(self, blocks: tuple[Block, ...]) -> Self:
        raise NotImplementedError("A step that has blocks must say how to replace them.")

    @property
    def binds(self) -> Names:
        """The variables that it sets for its blocks."""
        return NO_NAMES

    @abstractmethod
    def _use(self) -> Use: ...

    def _own_effect(self) -> Effect:
        """What it may do beside what its formulas and blocks may."""
        return Effect.NONE if self.use.goes_on else Effect.ENDS

    @cached_property
    def use(self) -> Use:
        return self._use()

    @cached_property
    def key(self) -> tuple[str, ...]:
        """The variables that decide its outcome."""
        return tuple(sorted(self.use.reads))

    @cached_property
    def effect(self) -> Effect:
        inner = (step.effect for block in self.blocks() for step in block)
        own = (effect(formula.term) for formula in self.formulas())
        return max([self._own_effect(), *own, *inner])


def reads_of(formulas: Iterable[Formula]) -> Names:
    return NO_NAMES.union(*[formula.reads for formula in formulas])


def use_of(block: Iterable[StepBase]) -> Use:
    return in_turn([step.use for step in block])


@dataclass(frozen=True, eq=False)
class Assign(StepBase):
    """If it `counts` something, a fraction, a negative or too many is refused.

    In a `Memo` with a count, `most` is what its value may come to when summed over that count.
    Only the plan of a mean, which the browser is never sent, has a step that `adds_to_mean`.
    """

    variable: str
    formula: Formula
    counts: Counted | None = None
    most: int | None = None
    adds_to_mean: bool = False

    def formulas(self) -> Iterable[Formula]:
        return (self.formula,)

    def _use(self) -> Use:
        return setting((self.variable,), self.formula.reads)

    def _own_effect(self) -> Effect:
        return Effect.REFUSES if self.counts or self.adds_to_mean else Effect.NONE


@dataclass(frozen=True, eq=False)
class Forget(StepBase):
    """Drops variables that nothing later reads, so that states merge."""

    names: Names

    def _use(self) -> Use:
        return Use()


@dataclass(frozen=True, eq=False)
class Tally:
    """Folds a formula over the kept dice, highest first.

    A `sum` adds numbers. For `join`, `greatest` and `least` each die gives a list, and the last two
    keep one item of all those, if there is any. `none` only finds out whether it refuses or opens.
    """

    variable: str
    formula: Formula
    fold: Fold = "sum"


@dataclass(frozen=True, eq=False)
class Pool(StepBase):
    """`count`, `rerolls` and `kept` are variables. `faces` pairs each with its weight, highest first.

    `drops` are variables that it is the last to read.

    In place of `faces` it may have `dice`, whose totals are its faces, or a `deck`. Cards are drawn
    without replacement, so are not independent, and those not drawn go to the variable `rest`. They
    rank as in `ranking`, or by value. Cards for which each formula of `alike` agrees may be swapped.
    If they are only `matched`, nothing matters but which cards of the hand are alike.
    """

    faces: tuple[tuple[Data, int], ...]
    count: str
    rerolls: str | None
    kept: str | None
    keep_lowest: bool
    reroll: Formula | None
    tallies: tuple[Tally, ...]
    drops: Names = NO_NAMES
    explode: Formula | None = None
    dice: Formula | None = None
    deck: Formula | None = None
    rest: str | None = None
    ranking: tuple[Data, ...] = ()
    alike: tuple[Formula, ...] | None = None
    matched: bool = False
    capped: bool = False
    """Whether exploding totals from the run's cap up may stand as one."""
    averaged: bool = False
    """Whether its one tally may be its mean, in place of each value that it can have."""

    def formulas(self) -> Iterable[Formula]:
        tallies = (tally.formula for tally in self.tallies)
        return filter(None, (self.dice, self.deck, self.reroll, self.explode, *tallies))

    @cached_property
    def gives(self) -> tuple[str, ...]:
        tallies = (tally.variable for tally in self.tallies if tally.fold != "none")
        return (*tallies, self.rest) if self.rest else tuple(tallies)

    def _use(self) -> Use:
        sizes = filter(None, (self.count, self.rerolls, self.kept))
        return setting(self.gives, reads_of((*self.formulas(), *(self.alike or ()))).union(sizes), rolls=1)


@dataclass(frozen=True, eq=False)
class Fork(StepBase):
    test: Formula
    then: Block
    otherwise: Block

    def formulas(self) -> Iterable[Formula]:
        return (self.test,)

    def blocks(self) -> tuple[Block, ...]:
        return self.then, self.otherwise

    def with_blocks(self, blocks: tuple[Block, ...]) -> Self:
        return type(self)(self.place, self.test, *blocks)

    def _use(self) -> Use:
        return one_of(self.test.reads, [use_of(self.then), use_of(self.otherwise)])


@dataclass(frozen=True, eq=False)
class _Nest(StepBase):
    body: Block

    def blocks(self) -> tuple[Block, ...]:
        return (self.body,)

    def with_blocks(self, blocks: tuple[Block, ...]) -> Self:
        return replace(self, body=blocks[0])


@dataclass(frozen=True, eq=False)
class _Loop(_Nest):
    @property
    def head(self) -> Names:
        """What the loop itself reads before each round."""
        return reads_of(self.formulas())

    def _use(self) -> Use:
        round_ = self._round()
        return one_of(self.head, [round_.catching("loop"), Use(loops=round_.loops + 1)])

    def _round(self) -> Use:
        return use_of(self.body)


@dataclass(frozen=True, eq=False)
class Repeat(_Loop):
    """Uses up the variable `count`, which is in no state while the body runs."""

    count: str

    def _use(self) -> Use:
        use = super()._use()
        return use._replace(reads=use.reads | {self.count})


@dataclass(frozen=True, eq=False)
class While(_Loop):
    """A loop that is `sure` to end is never left early. One that is `endless` may be solved.

    `carries` are the variables that one round sets for the next.
    """

    test: Formula
    limit: int
    endless: bool = False
    sure: bool = False
    carries: Names = NO_NAMES

    def formulas(self) -> Iterable[Formula]:
        return (self.test,)

    def _own_effect(self) -> Effect:
        return Effect.ENDS


@dataclass(frozen=True, eq=False)
class For(_Loop):
    """Uses up the list in the variable `items`, an item a round, so that lists which end alike merge."""

    variable: str
    items: str

    @property
    def head(self) -> Names:
        return frozenset((self.items,))

    @property
    def binds(self) -> Names:
        return frozenset((self.variable,))

    def _round(self) -> Use:
        return in_turn([setting((self.variable,)), use_of(self.body)])


@dataclass(frozen=True, eq=False)
class Procedure(_Nest):
    """What `stop: procedure` leaves."""

    def _use(self) -> Use:
        return use_of(self.body).catching("procedure")


@dataclass(frozen=True, eq=False)
class Memo(_Nest):
    """Works out what its body `gives` once for each distinct thing that it reads.

    If it has a `count`, the outcome for n is the sum of n outcomes for 1. If it `waits`, it
    remembers nothing until states start to come round again. `drops` are as in a `Pool`.
    """

    gives: tuple[str, ...]
    count: str | None = None
    waits: bool = False
    drops: Names = NO_NAMES

    def _use(self) -> Use:
        body = use_of(self.body)
        return body._replace(reads=body.reads | (frozenset(self.gives) - body.sets))


@dataclass(frozen=True, eq=False)
class Stop(StepBase):
    what: Literal["loop", "procedure"]

    def _use(self) -> Use:
        return Use(stops={self.what: NO_NAMES}, goes_on=False)


@dataclass(frozen=True, eq=False)
class Open(StepBase):
    rule: str

    def _use(self) -> Use:
        return Use(goes_on=False)


@dataclass(frozen=True, eq=False)
class Option:
    over: tuple[tuple[str, Formula], ...]
    needs: tuple[Formula, ...]
    body: Block

    @property
    def variables(self) -> Names:
        return frozenset(variable for variable, _ in self.over)

    @property
    def tests(self) -> Names:
        """What it reads to find its legal choices."""
        reads = reads_of(self.needs)
        for variable, items in reversed(self.over):
            reads = (reads - {variable}).union(items.reads)
        return reads


@dataclass(frozen=True, eq=False)
class Decide(StepBase):
    """One with a goal has a `policy`, and `knows` gives the state's position in that."""

    written: Choose
    options: tuple[Option, ...]
    policy: "Policy | None" = None
    knows: Formula | None = None

    def formulas(self) -> Iterable[Formula]:
        yield from filter(None, (self.knows,))
        for option in self.options:
            yield from (items for _, items in option.over)
            yield from option.needs

    def blocks(self) -> tuple[Block, ...]:
        return tuple(option.body for option in self.options)

    def with_blocks(self, blocks: tuple[Block, ...]) -> Self:
        pairs = zip(self.options, blocks, strict=True)
        return replace(self, options=tuple(Option(each.over, each.needs, body) for each, body in pairs))

    def _own_effect(self) -> Effect:
        return Effect.REFUSES

    @property
    def binds(self) -> Names:
        return NO_NAMES.union(*(option.variables for option in self.options))

    @cached_property
    def key(self) -> tuple[str, ...]:
        known = frozenset(self.knows.reads) if self.knows else NO_NAMES
        return tuple(sorted(known.union(*(option.tests for option in self.options))))

    def _use(self) -> Use:
        uses = [in_turn([setting(option.variables), use_of(option.body)]) for option in self.options]
        return one_of(self.key, uses)


@dataclass(frozen=True, eq=False)
class Turn:
    """A decision with a goal. It `knows` the variables that can matter from there on.

    Each of its `legs` plays one option up to the next such decision, or to the end of the procedure,
    and leaves that position in `ANSWER`. `aim` is the place of its goal among the policy's aims.
    `counters` are variables that are only added to, and that nothing but an aim reads.
    """

    decision: Decide
    knows: tuple[str, ...]
    legs: tuple[Block, ...]
    aim: int
    least: bool
    counters: Names


@dataclass(frozen=True, eq=False)
class Policy:
    """One procedure as a game, whose legs lead from position to position.

    A position is a row: the number of a turn, then what that knows; or else `END`, then each aim's value.
    `whole` is the procedure with its aims, less what they do not depend on.
    """

    turns: dict[int, Turn]
    whole: Block


END = -1

Loop: TypeAlias = Repeat | While | For
Step: TypeAlias = Assign | Forget | Pool | Fork | Loop | Procedure | Memo | Stop | Open | Decide
