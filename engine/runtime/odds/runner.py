"""Pushes a distribution of states through the steps of a plan."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from math import gcd
from typing import Any, ClassVar

from engine import limits
from engine.language.plan import steps as s
from engine.language.plan.use import NO_NAMES, Names
from engine.language.terms import Data, Formula
from engine.problems import RuleproofError
from engine.runtime.odds.formulas import Formulas
from engine.runtime.odds.pool import repeated, rolled
from engine.runtime.odds.states import Outcome, Row, States, common_total, joined, nothing
from engine.runtime.odds.work import products
from engine.runtime.operations import counted
from engine.runtime.player import no_legal_choice
from engine.runtime.run import Fault, Opened, Run

_STEP_UNITS = 5
_NEGLIGIBLE = 10**12
_PATIENCE = 3
"""A loop whose share falls under one in `_NEGLIGIBLE` gets this many times as long to end exactly."""
_FEW = 16

_COUNTS = {
    "dice": ("The number of dice", limits.POOL_DICE),
    "rerolls": ("`reroll_limit`", limits.POOL_DICE),
    "kept": ("The number to keep", limits.POOL_DICE),
    "rounds": ("The number of rounds", limits.LOOP_ROUNDS),
}


class Runner:
    """Each step takes over the states that it is given, and returns those that go on."""

    def __init__(self, run: Run, every_choice: bool) -> None:
        self.run = run
        self.every_choice = every_choice
        self.formulas = Formulas(run)
        self.stopped: dict[str, list[States]] = {}
        self.known: defaultdict[s.Step, dict[Row, Outcome]] = defaultdict(dict)
        self.largest = 0
        """The largest count so far, by which a `Memo` knows whether it would pass a limit."""

    def block(self, block: s.Block, states: States) -> States:
        for step in block:
            if not states.weights:
                break
            try:
                self.run.spend(_STEP_UNITS)
                states = self._STEPS[type(step)](self, step, states)
            except Fault as fault:
                raise fault.at(step.place) from None
        return states

    def _assign(self, step: s.Assign, states: States) -> States:
        self.formulas.assign(states, step.variable, step.formula)
        if step.counts and states:
            what, most = _COUNTS[step.counts]
            capped = step.counts in ("rerolls", "kept")
            for count in dict.fromkeys(states.column(step.variable)):
                counted(min(count, most) if capped else count, what, most)
                self.largest = max(self.largest, 0 if capped else count)
        return states

    def _forget(self, step: s.Forget, states: States) -> States:
        states.forget(step.names)
        return states

    def _fork(self, step: s.Fork, states: States) -> States:
        yes, no = self.formulas.split(states, step.test)
        return joined(self.run, (self.block(step.then, yes), self.block(step.otherwise, no)))

    def _open(self, step: s.Open, states: States) -> States:
        self.formulas.end(states, step.rule)
        return states

    def _stop(self, step: s.Stop, states: States) -> States:
        self.stopped[step.what].append(states)
        return nothing()

    def _catching(self, what: str, parts: Iterator[States]) -> States:
        """Joins the states that end a loop or a procedure with those that stop it."""
        outer = self.stopped
        self.stopped = {**outer, what: []}
        try:
            return joined(self.run, [*parts, *self.stopped[what]])
        finally:
            self.stopped = outer

    def _procedure(self, step: s.Procedure, states: States) -> States:
        return self._catching("procedure", (self.block(step.body, each) for each in (states,)))

    def _repeat(self, loop: s.Repeat, states: States) -> States:
        return self._catching("loop", self._repeating(loop, states))

    def _repeating(self, loop: s.Repeat, states: States) -> Iterator[States]:
        """States with fewer rounds to play join later, so that all end together and none needs a counter."""
        positions = defaultdict(list)
        for at, count in enumerate(states.column(loop.count)):
            positions[count].append(at)
        states.forget((loop.count,))
        playing = nothing()
        for left in range(max(positions), -1, -1):
            self.run.spend(1)
            if left in positions:
                playing = joined(self.run, (playing, states.at(positions[left])))
            if left:
                playing = self.block(loop.body, playing)
        yield playing

    def _while(self, loop: s.While, states: States) -> States:
        return self._catching("loop", self._whiling(loop, states))

    def _whiling(self, loop: s.While, states: States) -> Iterator[States]:
        entered, out_of = sum(states.weights), states.total
        last, watching = loop.limit, not loop.sure
        for played in range(loop.limit + 1):
            self.run.spend(_STEP_UNITS)
            states, ended = self.formulas.split(states, loop.test)
            yield ended
            if not states:
                return
            if watching:
                self.run.spend(products(2, out_of.bit_length(), states.total.bit_length()))
                if sum(states.weights) * _NEGLIGIBLE * out_of < entered * states.total:
                    last, watching = min(last, _PATIENCE * played), False
            if played == last:
                self.formulas.end(states, None)
            if not states or not (states := self.block(loop.body, states)):
                return

    def _for(self, loop: s.For, states: States) -> States:
        return self._catching("loop", self._foring(loop, states))

    def _foring(self, loop: s.For, states: States) -> Iterator[States]:
        while states:
            states.merge(self.run)
            states, ended = states.split(states.column(loop.items))
            yield ended
            if not states:
                return
            if loop.items in states.fixed:
                items = states.fixed[loop.items]
                self.run.spend(_STEP_UNITS + (len(items) >> 7))
                states.fix(loop.variable, items[0])
                states.fix(loop.items, items[1:])
            else:
                lists = states.columns[loop.items]
                states.put(loop.variable, [items[0] for items in lists])
                states.put(loop.items, [items[1:] for items in lists])
            states = self.block(loop.body, states)

    def _combinations(self, over: Sequence[tuple[str, Formula]], state: dict[str, Data]) -> Iterator[Row]:
        if not over:
            yield ()
            return
        (variable, items), *later = over
        for item in self.formulas.value(items, state):
            self.run.spend(_STEP_UNITS)
            state[variable] = item
            for rest in self._combinations(later, state):
                yield item, *rest

    def _choices(self, step: s.Decide, state: dict[str, Data]) -> Outcome:
        """Every choice is tested, as in a replay, so that the same faults come to light."""
        self.run.spend(_STEP_UNITS * len(step.options))
        try:
            legal = [
                (at, items)
                for at, option in enumerate(step.options)
                for items in self._combinations(option.over, state)
                if all(self.formulas.value(need, state) for need in option.needs)
            ]
        except Opened as opened:
            return Outcome({}, 1, {opened.rule: Fraction(1)})
        if not legal:
            raise no_legal_choice(step)
        taken = legal if self.every_choice else legal[:1]
        return Outcome(Counter((choice,) for choice in taken), len(taken))

    def _decide(self, step: s.Decide, states: States) -> States:
        self._spread(step, states, sorted(step.tests), ("#choice",), partial(self._choices, step))
        parts = []
        for at, option in enumerate(step.options):
            if not states:
                break
            taking, states = states.split([number == at for number, _ in states.column("#choice")])
            if taking:
                chosen = [items for _, items in taking.column("#choice")]
                taking.forget(("#choice",))
                for (variable, _), column in zip(option.over, zip(*chosen, strict=True), strict=True):
                    taking.put(variable, column)
                parts.append(self.block(option.body, taking))
        return joined(self.run, parts)

    def _pool(self, pool: s.Pool, states: States) -> States:
        self._spread(
            pool, states, sorted(pool.use.reads), pool.gives, partial(rolled, self.run, pool), pool.drops
        )
        return states

    def _memo(self, memo: s.Memo, states: States) -> States:
        reads = sorted(memo.use.reads)
        self._spread(memo, states, reads, memo.gives, partial(self._remembered, memo), memo.drops)
        return states

    def _remembered(self, memo: s.Memo, state: dict[str, Data]) -> Outcome:
        if memo.count and (count := state[memo.count]) > 1 and (one := self._one(memo, state, count)):
            return repeated(self.run, one, count)
        return self._alone(memo, state)

    def _one(self, memo: s.Memo, state: dict[str, Data], count: int) -> Outcome | None:
        """The outcome for a count of 1, unless only taking the steps in their order can tell what goes wrong."""
        largest, self.largest = self.largest, 1
        try:
            one = self._alone(memo, {**state, str(memo.count): 1})
        except RuleproofError:
            return None
        finally:
            most = self.largest * count
            self.largest = max(largest, most)
        return None if one.lost or most > min(limits.POOL_DICE, limits.LOOP_ROUNDS) else one

    def _alone(self, memo: s.Memo, state: dict[str, Data]) -> Outcome:
        outer, self.formulas.lost = self.formulas.lost, {}
        try:
            states = self.block(memo.body, States(state, {}, (1,)))
        finally:
            lost, self.formulas.lost = self.formulas.lost, outer
        rows: dict[Row, int] = {}
        if states:
            for row, weight in zip(states.rows(self.run, memo.gives), states.weights, strict=True):
                rows[row] = rows.get(row, 0) + weight
        common = gcd(states.total, *rows.values())
        return Outcome({row: weight // common for row, weight in rows.items()}, states.total // common, lost)

    def _spread(
        self,
        step: s.Step,
        states: States,
        reads: Sequence[str],
        gives: Sequence[str],
        work_out: Callable[[dict[str, Data]], Outcome],
        drops: Names = NO_NAMES,
    ) -> None:
        """Replaces each state by its outcomes, which are worked out once for each value of `reads`."""
        run, known = self.run, self.known[step]
        states.merge(run)
        keys = states.rows(run, reads)
        for key in keys:
            if key not in known:
                known[key] = work_out(dict(zip(reads, key, strict=True)))
        outcomes = [known[key] for key in keys]
        total = common_total(run, {outcome.total for outcome in outcomes})
        size = sum([len(outcome.rows) for outcome in outcomes])
        states.forget((*drops, *gives))
        carried = tuple(states.columns)
        run.spend(products(size, states.total.bit_length(), total.bit_length()) + (size * len(carried) >> 2))
        rows: dict[Row, int] = {}
        for start, weight, outcome in zip(states.rows(run, carried), states.weights, outcomes, strict=True):
            for rule, share in outcome.lost.items():
                self.formulas.lose(rule, weight * share.numerator, states.total * share.denominator)
            scaled = weight * (total // outcome.total)
            for end, ways in outcome.rows.items():
                row = start + end
                rows[row] = rows.get(row, 0) + scaled * ways
        states.total *= total
        states.become((*carried, *gives), rows)

    _STEPS: ClassVar[Mapping[type[s.Step], Callable[["Runner", Any, States], States]]] = {
        s.Assign: _assign,
        s.Forget: _forget,
        s.Fork: _fork,
        s.Open: _open,
        s.Stop: _stop,
        s.Procedure: _procedure,
        s.Repeat: _repeat,
        s.While: _while,
        s.For: _for,
        s.Decide: _decide,
        s.Pool: _pool,
        s.Memo: _memo,
    }
