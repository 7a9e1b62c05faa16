"""Draws, dice values and symbols. Expected values are closed forms, or the naive enumerator's."""

from fractions import Fraction
from math import comb

import pytest

import engine
from engine.runtime.exploring import Explorer
from engine.runtime.python_codegen import function
from engine.runtime.run_state import Run
from tests.engine.runtime.odds.card_games import CardGames
from tests.engine.runtime.odds.judging import Case, random_case
from tests.engine.runtime.odds.situations import case_of, topic
from tests.engine.runtime.odds.test_odds import Watched

CARDS = "format: 1\ntitle: Game\nrecords:\n  playing: {rank: {type: int}, suit: {type: int}}\n"
PACK = "- set: {deck: '[playing(r, s) for r in range(13) for s in range(4)]'}\n"
HAND = PACK + "- {draw: deck, count: 5, list: hand}\n"


def card_case(write_game, steps):
    return Case(engine.load(write_game(topic(steps), CARDS)).game("game"))


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [range(start, start + 8) for start in range(0, 16, 8)], ids=str)
def test_random_card_games_have_the_enumerators_odds_and_results(seeds, write_game):
    cases = [case for seed in seeds if (case := random_case(write_game, seed, CardGames))]
    assert len(cases) > len(seeds) / 2
    for case in cases:
        for of in ("a", "b + c", "(xs, part)"):
            found, question = case.judge(of), case.question(of)
            if case.every_choice and isinstance(found, engine.Odds):
                endings = Explorer(Run()).endings(case.program, case.inputs, question.reads)
                states = [each.state for each in endings if not (each.open or each.failed)]
                assert {function(question)(Run(), *map(s.get, question.reads)) for s in states} == set(found)


def test_seven_from_two_hundred_are_hypergeometric_and_cheap(write_game):
    steps = "- set: {deck: range(200)}\n- {draw: deck, count: 7, tally: {x: card < 80}}"
    found = card_case(write_game, steps).odds("x", run=Run(5_000))
    assert dict(found) == {x: Fraction(comb(80, x) * comb(120, 7 - x), comb(200, 7)) for x in range(8)}


def test_a_poker_hand_has_the_published_counts_of_pairs(write_game):
    steps = HAND + "- set: {x: sum(a.rank == b.rank for a in hand for b in hand)}"
    found = card_case(write_game, steps).odds("x", run=Run(5_000))
    hands = {5: 1_317_888, 7: 1_098_240, 9: 123_552, 11: 54_912, 13: 3_744, 17: 624}
    assert dict(found) == {x: Fraction(count, 2_598_960) for x, count in hands.items()}


def test_a_flush_needs_only_the_suits(write_game):
    steps = HAND + "- set: {x: all(a.suit == b.suit for a in hand for b in hand)}"
    assert card_case(write_game, steps).odds("x", run=Run(10_000))[True] == Fraction(5_148, 2_598_960)


def test_cards_drawn_singly_merge_though_the_deck_lives_on(write_game):
    loop = "- {repeat: 13, steps: [{draw: deck, into: top}, {set: {x: x + (top.suit == 2)}}]}"
    found = card_case(write_game, f"{PACK}- set: {{x: 0}}\n{loop}").odds("x", run=Run(30_000))
    assert dict(found) == {x: Fraction(comb(13, x) * comb(39, 13 - x), comb(52, 13)) for x in range(14)}


def test_too_many_hands_are_refused_before_they_are_dealt(write_game):
    run = Watched()
    with pytest.raises(engine.RuleproofError, match="limit"):
        card_case(write_game, HAND + "- set: {x: hand}").odds("x", run=run)
    assert run.done < 10_000


def test_a_card_that_can_never_be_kept_is_never_tallied(write_game):
    steps = "- set: {d: '[0, 1, 2]'}\n- {draw: d, count: 2, keep: {highest: 1}, tally: {x: 2 // card}}"
    assert dict(case_of(write_game, steps).judge("x")) == {1: Fraction(2, 3), 2: Fraction(1, 3)}


@pytest.mark.parametrize(
    ("steps", "code", "words"),
    [
        ("- set: {d: '[1]'}\n- {draw: d, count: 2, into: x}", "out-of-range", "from `d` would be 2"),
        ("- set: {d: 3}\n- {draw: d, into: x}", "type", "a list of cards is needed"),
        ("- {draw: nothing, into: x}", "unknown-name", "`nothing`"),
        ("- set: {x: '[1]'}\n- {draw: x, list: x}", "name-clash", "its own deck"),
        ("- set: {d: \"['a', 'b']\"}\n- {draw: d, count: 2, into: x}", "type", "have no sum"),
        ("- set: {d: '[1]'}\n- {draw: d, tally: {x: die}}", "unknown-name", "Only a roll's"),
        ("- set: {d: '[1]'}\n- {draw: d, reroll: card == 1, into: x}", "misplaced-key", "a `roll` step"),
        ("- set: {x: '[1] * (1 - 2)'}", "out-of-range", "number of copies would be -1"),
        ("- set: {x: '[1, 2] * 6000'}", "limit", "10,000 items"),
        ("- set: {x: cards_in(3)}", "type", "a whole number for each card"),
        ("- {roll: omen, explode: \"die == 'sun'\", list: x}", "type", "can explode"),
        ("- {roll: D6+1, explode: die == 7, into: x}", "type", "can explode"),
        ("- {roll: 200D6+1, into: x}", "limit", "1,000 faces"),
        ("- set: {y: true}\n- {roll: y, into: x}", "type", "must be dice"),
        ("- {roll: d2, explode: die > 0, into: x}", "limit", "explodes past the limit"),
    ],
)
def test_a_mistake_is_located_and_explained(steps, code, words, write_game):
    with pytest.raises(engine.RuleproofError) as refused:
        case_of(write_game, steps).game.run("main")
    problem = refused.value.problems[0]
    assert (problem.code, words in problem.message, problem.place.line > 5) == (code, True, True), problem


INPUTS = """
title: T
rules:
  - id: arms
    title: Arms
    text: Words.
    tables: {arms: {knife: {reach: 1, harm: 1}, pike: {reach: 3, harm: d6 + 2}}}
procedures:
  - id: main
    title: Main
    inputs:
      harm: {type: dice, default: D6}
      bag: {type: deck, default: {-1: 2, 3: 1}}
      arm: {type: choice, of: [knife, pike], default: pike}
    steps:
      - {roll: "arms[arm].harm", into: x}
      - set: {x: "x + arms[arm].reach"}
    outputs: [harm, bag, x]
"""


@pytest.mark.parametrize(
    ("written", "held"), [("2d3 - 1", "2D3-1"), (" 1D6+0 ", "D6"), (4, "4"), ("d 8 − 2", "D8-2")]
)
def test_dice_have_one_spelling(written, held, write_game):
    game = engine.load(write_game(INPUTS)).game("game")
    assert game.run("main", {"harm": written}, [1]).outputs["harm"] == held


def test_a_column_of_dice_leaves_the_other_columns_numbers(write_game):
    game = engine.load(write_game(INPUTS)).game("game")
    assert (game.run("main", {}, [4]).outputs["x"], dict(game.odds("main", {"arm": "knife"}))) == (9, {2: 1})


@pytest.mark.parametrize(
    "given",
    [{"harm": each} for each in ("D0", "0D6", "D6+D3", "1.5", "six")]
    + [{"bag": each} for each in ({-1: -1}, {-1: 1.5}, {9: 0}, {"ace": 1}, {3: 10_001})],
    ids=str,
)
def test_bad_dice_and_decks_are_refused(given, write_game):
    with pytest.raises(engine.RuleproofError):
        engine.load(write_game(INPUTS)).game("game").run("main", given, [1])


def test_a_games_own_record_called_dice_or_deck_comes_first(write_game):
    game = "format: 1\ntitle: G\nrecords:\n  deck: {size: {type: int}}\n  dice: {size: {type: int}}\n"
    inputs = "    inputs: {a: {type: deck}, b: {type: dice}}\n    steps:"
    folder = write_game(topic("- set: {x: a.size + b.size}").replace("    steps:", inputs), game)
    assert engine.load(folder).game("game").run("main", {"a": {"size": 1}, "b": {"size": 2}}).outputs == {
        "x": 3
    }


def test_a_script_cannot_draw_one_card_twice(write_game):
    case = case_of(write_game, "- set: {d: '[1, 2, 2]'}\n- {draw: d, count: 2, into: x}")
    with pytest.raises(engine.RuleproofError, match="Card 2 is 1, but `d` has no such card left"):
        case.game.run("main", {}, [1, 1])


@pytest.mark.parametrize("rest", ["", " + sum(a.suit for a in hand)", " + (playing(1, 0) in hand)"])
@pytest.mark.parametrize("others", ["hand", "hand + [playing(0, 0)]"])
def test_cards_that_are_only_matched_keep_their_odds_in_an_uneven_deck(others, rest, write_game):
    deck = "[playing(r, s) for r in range(4) for s in range(1 + r % 2)] + [playing(9, 0)]"
    matches = f"sum(a.rank == b.rank for a in hand for b in {others}){rest}"
    steps = f"- set: {{deck: '{deck}'}}\n- {{draw: deck, count: 4, list: hand}}\n- set: {{x: '{matches}'}}"
    case = card_case(write_game, steps)
    case.judge("x")
    assert any(getattr(step, "matched", False) for step in case.steps("x")) == (others + rest == "hand")
