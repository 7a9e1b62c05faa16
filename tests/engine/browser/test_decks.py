"""Draws, dice values, symbols and best play give in the browser what they give in Python."""

import pytest

from engine.language.ir.json_values import spelling
from tests.engine.browser.test_plan import ask_both
from tests.engine.runtime.odds.card_games import CardGames
from tests.engine.runtime.odds.judging import random_case
from tests.engine.runtime.odds.situations import case_of
from tests.engine.runtime.odds.test_best_play import CORNERS

ADVICE = """async (runtime, program, script) =>
  (await runtime.part("odds/advice.js")).advice(program, {}, script)"""


@pytest.mark.parametrize("seeds", [range(start, start + 8) for start in (2000, 2008)], ids=str)
def test_random_card_games_have_the_enumerators_odds_and_runs(seeds, write_game, page_runtime, on_both):
    cases = [case for seed in seeds if (case := random_case(write_game, seed, CardGames))]
    assert len(cases) > len(seeds) / 2
    for case in cases:
        ask_both(page_runtime, case, ["a", "b + c", "(xs, part)"], case.judge)
        for path in case.runs.ended[:: len(case.runs.ended) // 2 + 1]:
            played = on_both(
                case.game, "main", case.given, list(map(spelling, path.dice)), list(path.choices)
            )
            assert played["outputs"]["a"] == path.state["main.a"]


@pytest.mark.parametrize("name", CORNERS)
def test_best_play_is_the_enumerators(name, write_game, page_runtime):
    case = case_of(write_game, CORNERS[name])
    ask_both(page_runtime, case, ["x"], case.judge)


def test_a_choice_is_worth_less_as_the_tries_run_out(write_game, page_runtime):
    source = case_of(write_game, CORNERS["a stop in a loop of tries"]).game.javascript("main")
    scripts = {"dice": [2]}, {"dice": [2, 3], "choices": ["go"]}
    found = [page_runtime.call(source, ADVICE, script) for script in scripts]
    # One more d4 averages 5/2. With two, a 3 or 4 is kept: (7/2 + 5/2) / 2.
    assert [([each["worth"] for each in advice["worths"]], advice["best"]) for advice in found] == [
        (["2", "3"], "go"),
        (["3", "5/2"], "keep"),
    ]


@pytest.mark.parametrize(
    ("steps", "dice"),
    [
        ("- {roll: d4, count: 2, reroll: die == 1, explode: die > 2, list: x}", [1, 4, 3, 4, 2, 1]),
        ("- {roll: d2, explode: die > 0, into: x}", [1] * 1001),
        ("- set: {d: '[1, 2]'}\n- {draw: d, count: 2, into: x}", [1, 1]),
        ("- set: {d: '[1, 2]'}\n- {draw: d, count: 3, into: x}", []),
        ("- {roll: 2D3-1, count: 2, reroll: die == 1, into: x}", [1, 1, 2, 3, 3, 3]),
    ],
)
def test_traces_and_refusals_agree(steps, dice, write_game, on_both):
    on_both(case_of(write_game, steps).game, "main", {}, dice)


@pytest.mark.parametrize(("cards", "words"), [([1], "Too few cards: 1"), ([1, 2, 2], "Too many cards: the")])
def test_a_script_of_the_wrong_length_is_refused_in_terms_of_cards(cards, words, write_game, on_both):
    game = case_of(write_game, "- set: {d: '[1, 2]'}\n- {draw: d, count: 2, into: x}").game
    assert words in str(on_both(game, "main", {}, cards))
