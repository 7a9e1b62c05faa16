from fractions import Fraction
from math import comb

import pytest

import engine
from engine.runtime.run_state import Run
from tests.engine.runtime.odds import situations
from tests.engine.runtime.odds.excesses import EXCESSES
from tests.engine.runtime.odds.generator import QUESTIONS
from tests.engine.runtime.odds.judging import random_case
from tests.engine.runtime.odds.situations import ANSWERED, REFUSED, case_of

NEGLIGIBLE = Fraction(1, 10**12)


@pytest.mark.parametrize("every_choice", [False, True])
@pytest.mark.parametrize("name", ANSWERED)
def test_odds_are_the_enumerators(name, every_choice, write_game):
    found = case_of(write_game, ANSWERED[name], every_choice=every_choice).judge("x")
    assert isinstance(found, engine.Odds)


@pytest.mark.parametrize("name", REFUSED)
def test_odds_are_refused_in_the_words_of_a_replay(name, write_game):
    code, steps = REFUSED[name]
    case = case_of(write_game, steps)
    problem = case.judge("x")
    assert problem.code == code
    refusals = set()
    for seed in range(80):
        try:
            case.game.run("main", seed=seed)
        except engine.RuleproofError as error:
            refusals.update(error.problems)
    assert problem in refusals


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [range(start, start + 10) for start in range(0, 40, 10)], ids=str)
def test_random_games_have_the_enumerators_odds(seeds, write_game):
    cases = [case for seed in seeds if (case := random_case(write_game, seed))]
    assert len(cases) > len(seeds) / 2
    for case in cases:
        for question in QUESTIONS:
            case.judge(question)


def test_two_hundred_dice_follow_the_binomial(write_game):
    found = case_of(write_game, "- {roll: d6, count: 200, tally: {x: die > 4}}").odds("x")
    assert dict(found) == {x: Fraction(comb(200, x) * 2 ** (200 - x), 3**200) for x in range(201)}


def test_an_endless_loop_is_left_with_a_negligible_share_unresolved(write_game):
    found = case_of(write_game, situations.EXPLODING).odds("x")
    assert 0 < found.unresolved < NEGLIGIBLE
    assert (found[5], found[15], 6 in found) == (Fraction(1, 6), Fraction(1, 216), False)
    assert sum(found.values()) + found.unresolved == 1


def test_an_exploding_pool_has_the_mean_of_its_dice(write_game):
    found = case_of(write_game, situations.EXPLODING_POOL).odds("x")
    assert 0 < found.unresolved < NEGLIGIBLE
    assert found[0] == Fraction(2, 3) ** 20
    # One die scores m = 1/3 + m/6.
    assert abs(sum(x * chance for x, chance in found.items()) - 20 * Fraction(2, 5)) < NEGLIGIBLE


def test_a_loop_whose_states_multiply_is_left_as_soon_as_it_is_negligible(write_game):
    # One run in ten goes on, so 13 rounds leave under 1e-12, and the next shows the states growing.
    assert case_of(write_game, situations.WANDERING).odds("x").unresolved == Fraction(1, 10**14)


@pytest.mark.parametrize(
    ("test", "step", "rounds"),
    [("x < 200", "x + 1", 200), ("x * x < 900", "x + 1", 30)],
    ids=["counted", "not"],
)
def test_a_loop_that_ends_is_exact_however_unlikely_its_last_round(test, step, rounds, write_game):
    steps = f"""
        - set: {{x: 0, y: 6}}
        - {{while: y == 6 and {test}, steps: [{{roll: d6, into: y}}, {{set: {{x: {step}}}}}]}}"""
    found = case_of(write_game, steps).odds("x")
    assert (found.unresolved, found[rounds]) == (0, Fraction(1, 6 ** (rounds - 1)))


def test_a_loop_is_not_left_for_being_unlikely_to_start(write_game):
    steps = """
        - {roll: d10, count: 20, into: x}
        - {while: 20 <= x < 21 or 100000 < x < 100050, steps: [{set: {x: 'max(x, 100000) + 1'}}]}"""
    found = case_of(write_game, steps).odds("x")
    assert (found.unresolved, found[100050]) == (0, Fraction(1, 10**20))


@pytest.mark.parametrize("name", EXCESSES)
def test_too_much_work_is_refused_at_a_step(name, write_game):
    steps = EXCESSES[name]
    with pytest.raises(engine.RuleproofError) as refused:
        case_of(write_game, steps).odds("x", run=Run(100_000))
    (problem,) = refused.value.problems
    assert (problem.code, "5,000,000 units" in problem.message) == ("limit", True)
    assert 6 <= problem.place.line < 6 + len(steps.splitlines())


class Watched(Run):
    """Notes how much work was done, as against foreseen."""

    done = 0

    def spend(self, units):
        super().spend(units)
        self.done += units


@pytest.mark.parametrize(
    "name", ["a huge sum", "huge weights", "a long list", "many kept", "limited re-rolls"]
)
def test_a_pool_that_is_too_large_is_refused_before_it_is_rolled(name, write_game):
    run = Watched()
    with pytest.raises(engine.RuleproofError, match="limit"):
        case_of(write_game, EXCESSES[name]).odds("x", run=run)
    assert run.done < 10_000


def test_a_fused_chain_still_has_the_limit_on_a_pool(write_game):
    steps = "- {roll: d2, count: 3, tally: {y: die > 1}}\n- {roll: d1, count: 4000 * y, into: x}"
    with pytest.raises(engine.RuleproofError, match="12,000, past the limit of 10,000"):
        case_of(write_game, steps).odds("x")


def test_too_many_variables_at_once_are_refused(write_game):
    steps = [f"- set: {{v{n}: 1}}" for n in range(501)] + [f"- set: {{x: x + v{n}}}" for n in range(501)]
    with pytest.raises(engine.RuleproofError, match="limit of 500 variables"):
        case_of(write_game, "\n".join(["- set: {x: 0}", *steps])).odds("x")


@pytest.mark.parametrize(
    "steps",
    [
        "- {roll: d6, count: 1000, into: x}",
        "- {roll: d6, count: 200, keep: {highest: 100}, into: x}",
        "- {roll: d6, count: 200, reroll: die < 3, reroll_limit: 2, into: x}",
        "- {roll: d6, count: 200, list: y}\n- set: {x: max(y)}",
        "- {roll: d6, count: 200, list: y}\n- set: {x: sum(y)}",
        "- {roll: d20, count: 30, list: y}\n- set: {x: 'y[:3]'}",
    ],
)
def test_large_pools_in_real_use_are_within_the_limit(steps, write_game):
    assert sum(case_of(write_game, steps).odds("x").values()) == 1
