"""The work of a question depends on its meaning, and not on how it is written."""

import json

import pytest
from ruamel.yaml import YAML

import engine
from benchmarks.problems import CONTENT, PROBLEMS
from engine.runtime.run_state import Run
from tests.engine.language.plan.rephrasing import rephrased
from tests.engine.runtime.odds.judging import Case
from tests.engine.runtime.odds.situations import case_of, topic

PHRASINGS = [
    (),
    ("by_values",),
    ("by_parameters",),
    ("by_list",),
    ("by_list", "by_parameters"),
    ("by_list", "by_for"),
    ("by_list", "by_for", "by_parameters"),
    ("by_range",),
    ("by_single_dice",),
    ("by_single_dice", "by_range", "by_values"),
]


def work_of(case, of):
    run = Run()
    found = case.odds(of, run=run)
    return Run().left - run.left, found


@pytest.mark.slow
@pytest.mark.parametrize("problem", PROBLEMS, ids=str)
def test_every_phrasing_of_a_benchmark_takes_at_most_three_times_the_least_work(problem, write_game):
    written = YAML(typ="safe").load(CONTENT / problem.game / "problems.yaml")
    written["examples"] = []
    works, answers = {}, []
    for ways in PHRASINGS:
        text = json.dumps(rephrased(written, *ways))
        game = engine.load(write_game(text, (CONTENT / problem.game / "game.yaml").read_text())).game("game")
        works[ways], found = work_of(Case(game, problem.procedure, dict(problem.given)), problem.of)
        answers.append(dict(found))
    assert all(each == answers[0] for each in answers)
    assert max(works.values()) <= 3 * min(works.values()), works


GAME = "format: 1\ntitle: G\ndice:\n  omen: [sun, blank, blank, crow, moon, star, comet]\n"
RULES = """\
rules:
  - id: counts
    title: Counts
    text: Words.
    tables: {need: {1: 3, 2: 4}}
    defines:
      showing(faces, sign): sum(face == sign for face in faces)
      best(faces): max(faces)
      second(faces): faces[1]
      successes(faces): sum(face >= need[2] for face in faces)
      above(faces, face): sum(each > face for each in faces)
  - {id: lucky, title: Lucky, text: Words., changes: [{value: successes, when: 7 in faces, add: 1}]}
"""
ROLL = "- {roll: d7, count: DICE, list: pool}\n"
LARGE = {
    "symbols, by a value": "- {roll: omen, count: DICE, list: pool}\n- set: {x: \"showing(pool, 'sun')\"}",
    "the best die, by a value": ROLL + "- set: {x: best(pool)}",
    "the second die, by a value": ROLL + "- set: {x: second(pool)}",
    "in a condition": ROLL
    + "- {when: 'above(pool, 4) > 1', steps: [{set: {x: best(pool)}}], otherwise: [{set: {x: 0}}]}",
    "the best die, by a loop": ROLL + "- set: {x: 2}\n- {for: d, in: pool, steps: [{set: {x: 'max(x, d)'}}]}",
    "a list, by a loop": ROLL
    + """- set: {high: [9]}
- {for: d, in: pool, steps: [{when: d > 5, set: {high: 'high + [d]'}}]}
- set: {x: len(high)}""",
    "either side, by a loop": ROLL
    + """- set: {x: 1}
- for: d
  in: pool
  steps:
    - set: {worth: 1}
    - {when: d == 7, set: {worth: 2}}
    - {when: 'd >= need[1]', steps: [{set: {x: x + worth}}], otherwise: [{set: {x: x - 1}}]}""",
    "a roll for each success": ROLL
    + """- set: {x: 0}
- {for: d, in: pool, steps: [{when: d > 4, steps: [{roll: d3, into: y}, {set: {x: x + y}}]}]}""",
    "a value that a rule changes": ROLL + "- set: {x: 'above(pool, 3) + changed(pool)'}",
}
CHANGED = """\
  - {id: more, title: More, text: Words., defines: {changed(faces): sum(face > 3 for face in faces)}}
  - {id: bonus, title: Bonus, text: Words., changes: [{value: changed, when: 7 in faces, add: 1}]}
"""


@pytest.mark.parametrize("name", LARGE)
def test_a_list_is_never_listed_however_it_is_read(name, write_game):
    def case(dice):
        text = topic(LARGE[name].replace("DICE", str(dice)), RULES + CHANGED)
        return Case(engine.load(write_game(text, GAME)).game("game"))

    case(3).judge("x")
    assert work_of(case(30), "x")[0] < 50_000  # There are two million lists.


@pytest.mark.parametrize(
    "body",
    [
        "[{set: {x: 2 * x + d}}]",
        "[{when: x < 3, set: {x: x + d}}]",
        "[{set: {x: x + y, y: d}}]",
        "[{set: {x: x + d}}, {when: d == 2, stop: loop}]",
        "[{when: d > y, set: {y: y + 1, x: x + 1}}]",
        "[{set: {x: 'x + chart[d]', y: 'y + rest[d]'}}]",
        "[{set: {x: 'max(x, d)'}}, {set: {x: x + 1}}]",
    ],
)
def test_a_loop_that_does_more_than_add_up_keeps_its_meaning(body, write_game):
    steps = f"- {{roll: d4, count: 3, list: z}}\n- set: {{x: 0, y: 1}}\n- {{for: d, in: z, steps: {body}}}"
    assert isinstance(case_of(write_game, steps).judge("x"), engine.Odds)


def test_an_argument_is_not_mistaken_for_a_values_own_item(write_game):
    steps = "- {roll: d4, count: 3, list: pool}\n- set: {x: 'sum(above(pool, each) for each in pool)'}"
    found = Case(engine.load(write_game(topic(steps, RULES), GAME)).game("game")).judge("x")
    assert list(found) == [0, 2, 3]


def test_a_refusal_in_a_value_that_is_written_in_line_names_the_rule(write_game):
    text = topic("- {roll: d3, count: 1, list: pool}\n- set: {x: 1 + second(pool)}", RULES)
    problem = Case(engine.load(write_game(text, GAME)).game("game")).judge("x")
    assert problem.message.startswith("In `faces[1]`")
