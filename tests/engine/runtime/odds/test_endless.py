"""Loops that are solved, and exploding dice."""

from fractions import Fraction

import pytest

import engine
from engine.runtime.odds import endless_mean
from engine.runtime.run_state import Run
from tests.engine.runtime.odds import endless
from tests.engine.runtime.odds.naive import enumerate_runs
from tests.engine.runtime.odds.situations import case_of

NEGLIGIBLE = Fraction(1, 10**12)


def mean_of(case, of):
    return endless_mean(case.program, case.inputs, case.question(of), Run())


@pytest.mark.parametrize("name", endless.CHANCES)
def test_a_finite_question_is_exact(name, write_game):
    steps, chance = endless.CHANCES[name]
    run = Run()
    found = case_of(write_game, steps).odds("x", run=run)
    assert (found.get(True, 0), found.get(False, 0), found.unresolved) == (chance, 1 - chance, 0)
    assert Run().left - run.left < 100_000


@pytest.mark.parametrize("name", endless.MEANS)
def test_a_mean_is_exact(name, write_game):
    steps, mean = endless.MEANS[name]
    assert mean_of(case_of(write_game, steps), "x") == mean


@pytest.mark.slow
@pytest.mark.parametrize("roll", endless.ROLLS)
def test_exploding_dice_are_the_enumerators_as_far_as_it_goes(roll, write_game):
    case = case_of(write_game, f"- {roll}\n- set: {{x: y}}")
    runs = enumerate_runs(case.program, case.inputs, explosions=4)
    for of in ("y", "min(y, 7)", "y == 4"):
        least, open_at, _ = runs.answers(case.question(of))
        found = case.odds(of)
        assert all(0 <= found.get(y, 0) - least.get(y, 0) <= runs.unresolved for y in {*found, *least})
        assert (found.open_at, sum(found.values()) + found.open + found.unresolved) == (open_at, 1)
        assert 0 < found.unresolved < NEGLIGIBLE if of == "y" else not found.unresolved
    if "lowest" not in roll and "list" not in roll:  # No roll that explodes five times then scores 4.
        assert found[True] == least[True]
    if (mean := mean_of(case, "y")) is not None:
        assert abs(mean - sum(y * chance for y, chance in case.odds("y").items())) < 1000 * NEGLIGIBLE


def test_runs_that_can_never_leave_a_loop_are_unresolved(write_game):
    steps = """
        - set: {x: 2}
        - while: x < 4
          steps: [{roll: d4, into: y}, {set: {x: "y if x > 1 else 1 - x"}}]"""
    case = case_of(write_game, steps)
    found = case.odds("x")
    assert (dict(found), found.unresolved, mean_of(case, "x")) == ({4: Fraction(1, 2)}, Fraction(1, 2), None)


def test_a_solved_loop_keeps_its_open_share(write_game):
    found = case_of(
        write_game, "- set: {x: 0}\n- {while: x == 0, steps: [{roll: d4, tally: {x: 'chart[die]'}}]}"
    ).odds("x")
    third = Fraction(1, 3)
    assert (dict(found), found.open_at, found.unresolved) == ({1: third, 2: third}, {"chart": third}, 0)


def test_a_loop_with_a_written_limit_stops_there(write_game):
    steps = "- set: {x: 1}\n- {while: x == 1, limit: 9, steps: [{roll: d2, into: x}]}"
    assert case_of(write_game, steps).judge("x").unresolved == Fraction(1, 512)


@pytest.mark.parametrize("of", ["total % 2 == 0", "total > y", "total > 5000"])
def test_a_question_that_needs_the_whole_total_has_a_negligible_tail(of, write_game):
    assert 0 < case_of(write_game, endless.WILD % of).odds("x").unresolved < NEGLIGIBLE


@pytest.mark.parametrize(
    "roll",
    [
        "{roll: d6, count: 30, explode: die == 6, into: x}",
        "{roll: d10, count: 10, explode: die == 10, keep: {highest: 5}, into: x}",
    ],
)
def test_the_tail_of_a_large_pool_is_cheap(roll, write_game):
    assert 0 < case_of(write_game, f"- {roll}").odds("x", run=Run(1_000_000)).unresolved < NEGLIGIBLE


def test_a_die_that_always_explodes_is_unresolved(write_game):
    assert case_of(write_game, "- {roll: d2, explode: die > 0, into: x}").odds("x > 3").unresolved == 1


def test_explosions_that_the_rules_leave_open_are_refused(write_game):
    with pytest.raises(engine.RuleproofError, match="must settle which faces explode"):
        case_of(write_game, "- {roll: d4, explode: 'chart[die] > 1', into: x}").odds("x")


def test_best_play_in_a_game_that_comes_back_with_only_its_turns_counted_is_refused_at_once(write_game):
    with pytest.raises(engine.RuleproofError, match="can come back to where it was"):
        case_of(write_game, endless.PIG).odds("x", run=Run(100_000))
