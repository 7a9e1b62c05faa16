"""Best play. Random games are held to the enumerator's in `test_decks.py`."""

from fractions import Fraction

import pytest
from click.testing import CliRunner

import engine
from site_builder.cli import main
from tests.engine.runtime.odds.situations import case_of, topic

AGAIN = """
    - {roll: d6, into: x}
    - choose: what
      GOAL
      options: [{id: keep}, {id: again, steps: [{roll: d6, into: x}]}]"""
CORNERS = {
    "a stop in a loop of tries": """
        - set: {x: 0}
        - repeat: 3
          steps:
            - {roll: d4, into: x}
            - {choose: c, maximise: x, options: [{id: keep, steps: [{stop: loop}]}, {id: go}]}""",
    "loops within loops": """
        - set: {x: 0}
        - for: prize
          in: '[1, 3]'
          steps:
            - repeat: 2
              steps:
                - choose: c
                  maximise: x == 4
                  options:
                    - {id: leave, steps: [{stop: loop}]}
                    - {id: quit, steps: [{stop: procedure}]}
                    - {id: try, steps: [{roll: d2, tally: {won: die == 2}}, {set: {x: x + won * prize}}]}""",
    "players with aims of their own": """
        - choose: first
          maximise: x
          options: [{id: trust, steps: [{set: {x: 3, y: 1}}]}, {id: grab, steps: [{set: {x: 2, y: 9}}]}]
        - choose: second
          maximise: y
          options: [{id: share}, {id: betray, steps: [{set: {x: 0 if y == 1 else x, y: 2}}]}]""",
    "a choice that the rules leave open": """
        - {roll: d3, into: x}
        - when: x > 1
          choose: c
          minimise: x
          options: [{id: a}, {id: b, steps: [{set: {x: 'chart[x]'}}]}]""",
    "counting cards": """
        - set: {x: 0, deck: '[1, 2, 2, 3]'}
        - while: x < 5 and len(deck) > 0
          steps:
            - choose: c
              maximise: x if x <= 4 else 0
              options:
                - {id: stand, steps: [{stop: loop}]}
                - {id: hit, steps: [{draw: deck, into: y}, {set: {x: x + y}}]}""",
}


@pytest.mark.parametrize("name", CORNERS)
def test_best_play_is_the_enumerators(name, write_game):
    assert isinstance(case_of(write_game, CORNERS[name]).judge("x"), engine.Odds)


def test_a_tie_goes_to_the_first(write_game):
    steps = (
        "- {choose: c, maximise: x > 0, options: [{id: a, for: {n: '[0, 2, 1]'}, steps: [{set: {x: n}}]}]}"
    )
    assert dict(case_of(write_game, steps).odds("x")) == {2: 1}


def test_a_thousand_turns_need_no_recursion(write_game):
    steps = CORNERS["a stop in a loop of tries"].replace("repeat: 3", "repeat: 1000").replace("d4", "d2")
    assert case_of(write_game, steps).odds("x")[1] == Fraction(1, 2**1000)


def test_an_unscripted_run_plays_best_and_a_script_does_not_have_to(write_game):
    game = case_of(write_game, AGAIN.replace("GOAL", "maximize: x")).game
    assert [game.run("main", {}, dice).choices for dice in ([3, 1], [4])] == [("again",), ("keep",)]
    assert game.run("main", {}, [1], choices=["keep"]).outputs == {"x": 1}


def problems_of(write_game, goal, example):
    more = f"examples:\n  - {{id: e, run: main, {example}}}\n"
    return engine.check(write_game(topic(AGAIN.replace("GOAL", goal), more))).problems


@pytest.mark.parametrize(
    ("goal", "example", "words"),
    [
        ("maximise: x", "dice: [3], choices: [{best: keep}]", "`again` is best (keep: 3, again: 7/2"),
        ("maximise: x", "dice: [4], choices: [{best: keep, worth: 3.5}]", "expected best, and worth 3.5"),
        ("label: What", "dice: [4], choices: [{best: keep}]", "Give that decision `maximise`"),
        ("label: What", "mean: {x: 17/4}", "taking the first legal choice at `what`"),
        ("maximise: y", "mean: {x: 17/4}", "Unknown name `y`"),
        ("maximise: x\n      minimize: x", "mean: {x: 17/4}", "A decision has one aim"),
    ],
)
def test_a_wrong_claim_fails(goal, example, words, write_game):
    assert words in problems_of(write_game, goal, example)[0].message


def test_a_chance_is_the_worth_of_a_yes_or_no(write_game):
    example = "dice: [4, 2], choices: [{best: again, worth: 33.3%}]"
    assert not problems_of(write_game, "maximise: x >= 5", example)


def test_a_worth_is_exact_with_exploding_dice(write_game):
    steps = AGAIN.replace("GOAL", "maximise: x >= 9").replace("into: x}]", "explode: die == 6, into: x}]")
    more = "examples:\n  - {id: e, run: main, dice: [4, 2], choices: [{best: again, worth: 1/9}]}\n"
    assert not engine.check(write_game(topic(steps, more))).problems


@pytest.mark.parametrize("command", ["run", "odds"])
@pytest.mark.parametrize("goal", ["label: What", "maximise: x"])
def test_the_terminal_says_where_it_took_the_first_choice(command, goal, write_game):
    folder = write_game(topic(AGAIN.replace("GOAL", goal)))
    done = CliRunner().invoke(main, [command, "game/main", "--content", str(folder)])
    said = "At the decision `what`, this takes the first legal choice" in done.output
    assert (done.exit_code, said) == (0, "label" in goal), done.output


def test_a_run_that_cannot_be_weighed_goes_on_with_the_first_choice(write_game):
    steps = AGAIN.replace("GOAL", "maximise: x").replace(
        "{roll: d6, into: x}]", "{roll: d6, count: 9000, into: x}]"
    )
    played = case_of(write_game, steps).game.run("main", {}, [1])
    assert (played.choices, played.assumed) == (("keep",), ("what",))
