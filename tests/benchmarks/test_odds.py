from fractions import Fraction

import pytest

import engine
from benchmarks import peers
from benchmarks.odds import race
from benchmarks.problems import CONTENT, DECKS, ENDLESS, LARGE, OPPOSED, USUAL
from benchmarks.tables import Figure, Table


@pytest.mark.slow
@pytest.mark.parametrize("problem", [*USUAL, *LARGE[2:], *OPPOSED, *ENDLESS, *DECKS], ids=str)
def test_odds_are_exactly_icepools(problem):
    found = engine.load(CONTENT).game(problem.game).odds(problem.procedure, problem.given, problem.of)
    die = getattr(peers, problem.procedure.replace("-", "_"))(**problem.given)
    assert dict(found) == {
        value: Fraction(weight, die.denominator()) for value, weight in die.items() if weight
    }


@pytest.mark.slow
def test_a_race_times_both_and_compares_their_odds():
    result = race(USUAL[3], rounds=1)
    assert result.agree
    assert min(result.ours, result.theirs) > 0


def test_a_figure_that_misses_its_target_is_marked_and_named():
    table = Table(
        "Speed", ["time"], [Figure("hare", ["1"], "under 2"), Figure("tortoise", ["3"], "under 2", False)]
    )
    assert table.missed == ["Speed: tortoise"]
    assert str(table).endswith("| hare | 1 | under 2 |\n| tortoise | 3 | under 2 (missed) |")
