"""Each invariant catches a pass that breaks it. `Case.judge` holds the real passes to all of them."""

from dataclasses import replace

import pytest

from engine.language.ir.terms import Formula, Local
from engine.language.ir.types import INT
from engine.language.plan import passes
from engine.language.plan import steps as s
from engine.language.plan.pass_context import Rewrite
from tests.engine.language.plan.invariants import INVARIANTS
from tests.engine.runtime.odds.situations import case_of

STEPS = """
    - set: {x: 1}
    - {when: need(1) > 0, steps: [{roll: d4, into: y}, {set: {z: "chart[y]"}}]}"""


def stray_local(pool):
    return s.Assign(pool.place, "#stray", Formula(Local("c", INT), "c", pool.place))


MISTAKES = {
    "reads_only_what_was_live": lambda pool, rest: (replace(pool, count="#unset"), *rest),
    "adds_only_temporaries": lambda pool, rest: (pool, replace(rest[0], variable="main.x")),
    "leaves_by_the_same_stops": lambda pool, rest: (pool, *rest, s.Stop(pool.place, "loop")),
    "may_still_end_a_run": lambda pool, rest: (pool, *rest[1:]),
    "binds_every_local": lambda pool, rest: (pool, stray_local(pool), *rest),
    "no_stop_leaves_a_memo": lambda pool, rest: (pool, s.Memo(pool.place, (s.Stop(pool.place, "loop"),), ())),
    "reads_nothing_forgotten": lambda pool, rest: (pool, s.Forget(pool.place, pool.use.writes), *rest),
}


@pytest.mark.parametrize("name", [each.__name__ for each in INVARIANTS])
def test_a_pass_that_breaks_an_invariant_is_named(name, write_game, monkeypatch):
    def faulty(peephole):
        pool, *rest = peephole.steps
        if not isinstance(pool, s.Pool):
            return None
        return Rewrite(MISTAKES[name](pool, rest), len(peephole.steps))

    monkeypatch.setattr(passes, "PASSES", [faulty])
    with pytest.raises(AssertionError, match=f"after `faulty`: .*{name}"):
        case_of(write_game, STEPS).judge("x")
