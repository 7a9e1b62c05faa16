"""Solves a loop that goes round finitely many states, in place of playing rounds for ever.

One round from every state says how often each is visited. One more round, with those visits as
its weights, then sends each share of runs wherever it leaves the loop.
"""

from collections import defaultdict

from engine.language.ir.values import as_int
from engine.language.plan.steps import While
from engine.runtime.odds.context import Context
from engine.runtime.odds.formulas import split
from engine.runtime.odds.states import Row, States, common_total
from engine.runtime.odds.visits import Moves, trapped, visits


class Recurrence:
    """Watches the states that are about to play a round."""

    def __init__(self, context: Context, loop: While, states: States) -> None:
        self.context, self.loop = context, loop
        self.names = tuple(sorted({*loop.carries, *states.columns}))
        self.seen: set[Row] = set()

    def is_closed(self, states: States) -> bool:
        """Whether all of these have been seen before, so that no new state can ever follow."""
        states.merge(self.context.run)
        known = len(self.seen)
        self.seen.update(states.rows(self.context.run, self.names))
        return len(self.seen) == known

    def solve(self, states: States) -> States | None:
        """The states in which the loop's test ends it. None if that would take too much of the work."""
        run = self.context.run
        floor = run.left - run.left // 2
        rows = list(states.rows(run, self.names))
        if not (graph := self._explore(states, rows, floor)):
            return None
        stuck = trapped(*graph)
        moves = [{} if at in stuck else targets for at, targets in enumerate(graph[0])]
        if not (found := visits(run, moves, graph[1], states.weights, floor)):
            return None
        weights, scale = found
        states.total *= scale
        if stuck:
            self.context.lose(None, sum(weights[at] for at in stuck), states.total)
        states.become(self.names, {row: weights[at] for at, row in enumerate(rows) if at not in stuck})
        return self._round(states)[1]

    def _round(self, states: States) -> tuple[States, States]:
        states = self.context.follow(self.loop.body, states)
        return split(self.context, states, self.loop.test) if states else (states, states)

    def _explore(self, start: States, rows: list[Row], floor: int) -> tuple[Moves, int] | None:
        """Adds every state that can follow to `rows`, and gives the moves between them and their total."""
        context = self.context
        origin = max(("#origin", *self.names, *start.fixed), key=len) + "+"
        numbers = {row: at for at, row in enumerate(rows)}
        moves: list[dict[int, int]] = []
        totals: list[int] = []
        outer = context.lost, context.stopped
        context.lost, context.stopped = {}, defaultdict(list)
        try:
            while new := range(len(moves), len(rows)):
                states = States(dict(start.fixed), {}, ())
                states.become((*self.names, origin), {(*rows[at], at): 1 for at in new})
                playing = self._round(states)[0]
                if None in context.lost or context.run.left < floor:
                    return None  # What an inner loop leaves unresolved depends on the weights.
                moves += [{} for _ in new]
                totals += [playing.total] * len(new)
                ends = playing.weighed(context.run, (*self.names, origin)) if playing else {}
                for (*row, at), weight in ends.items():
                    if (to := numbers.setdefault(tuple(row), len(rows))) == len(rows):
                        rows.append(tuple(row))
                    moves[as_int(at)][to] = weight
        finally:
            context.lost, context.stopped = outer
        total = common_total(context.run, set(totals))
        scales = [total // each for each in totals]
        return [
            {to: w * scale for to, w in each.items()} for each, scale in zip(moves, scales, strict=True)
        ], total
