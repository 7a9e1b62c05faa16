"""Expressions give the same in the browser as in Python, and what a person would work out."""

import json

import pytest

GAME = """
format: 1
title: Game
records:
  gun: {name: {type: text}, power: {type: int, min: 0, max: 9, default: 4}}
  model: {wounds: {type: int, min: 0, max: 9, default: 2}}
"""

TOPIC = """
title: Topic
rules:
  - id: chart
    title: Chart
    text: Words.
    tables: {needed: {1: 6, 2: 5, 3: unknown}}
procedures:
  - id: work
    title: Work
    inputs:
      n: {type: int, default: 7}
      half: {type: number, default: 0.5}
      on: {type: bool, default: true}
      word: {type: text, default: axe}
      xs: {type: list, items: {type: int}, default: [3, 1, 2]}
      nil: {type: list, items: {type: int}, default: []}
      arm: {type: gun, default: {name: Axe}}
      board:
        type: board
        default:
          units:
            - id: squad
              side: red
              models: [{id: a, x: 0, y: 0, base: 25.4}, {id: gone, x: 1, y: 0, base: 25.4, on_board: false}]
          models: [{id: b, side: blue, x: 3, y: 4, base: 25.4}]
          terrain: [{id: wall, corners: [[-5, 2], [5, 2], [5, 3], [-5, 3]], blocks_sight: true}]
    steps:
      - set: {answer: EXPRESSION}
    outputs: [answer]
"""


@pytest.fixture
def work(load_game, on_both):
    return lambda text: on_both(load_game(TOPIC.replace("EXPRESSION", json.dumps(text)), GAME), "work")


@pytest.mark.parametrize(
    ("expression", "answer"),
    [
        ("(half / 5 + 0.2 == 0.3, n / 2, -n // 2, -n % 3, n % -half, on + on)", [True, "7/2", -4, 2, 0, 2]),
        ("(abs(-half), floor(-half), ceil(-half), n - -3, -(-n))", ["1/2", -1, 0, 10, 7]),
        ("n * 9007199254740993 - 1", "63050394783186950"),
        (
            "(1 < n <= 7, n >= 8, n != 7, not on, word == 'axe', word > 'Axe')",
            [True, False, False, False, True, True],
        ),
        ("(xs < [3, 2], xs[:2] < xs, (n, word) > (7, 'ax'), xs == [3, 1, 2])", [True, True, True, True]),
        ("(2 in xs, half in xs, (n, 1) in [(7, 1)], on == 1, [on] == [1])", [True, False, True, True, True]),
        ("(min(n, half), max(xs), min(nil, default=9), max((-x, x) for x in xs)[1])", ["1/2", 3, 9, 1]),
        ("sorted(xs + [10]) + sorted(xs, reverse=true) + xs", [1, 2, 3, 10, 3, 2, 1, 3, 1, 2]),
        ("(xs[-1], xs[::-2], len(xs), range(n, 0, -3), range(-n))", [2, [2, 3], 3, [7, 4, 1], []]),
        ("zip(xs, [half, 1])", [[3, "1/2"], [1, 1]]),
        ("[x * y for x in xs if x > 1 for y in range(x)]", [0, 3, 6, 0, 2]),
        ("[sum(x for x in range(x)) + x for x in xs]", [6, 1, 3]),
        ("(sum(x / 4 for x in xs), sum(nil), sum(x > 1 for x in xs))", ["3/2", 0, 2]),
        ("(any(6 / (x - 1) == 3 for x in xs), all(6 / (x - 1) == 1 for x in xs))", [True, False]),
        ("(any(x > 0 for x in nil), all(x > 1 for x in xs if x != 1))", [False, True]),
        ("(on or n / 0 > 1, not on and n / 0 > 1, 1 if on else n / 0)", [True, False, 1]),
        ("[arm, gun(name=word, power=n)]", [{"name": "Axe", "power": 4}, {"name": "axe", "power": 7}]),
        ("(arm.power, needed[n - 5], [key for key in needed])", [4, 5, [1, 2, 3]]),
        (
            "(board.models, unit('squad').models, model('b').unit, model('a').side)",
            [["a", "b"], ["a"], "b", "red"],
        ),
        ("(gap(unit('squad'), model('b')), in_sight(model('a'), model('b')))", [4, False]),
        ("models_met(model('a'), model('b'), n)", [{"model": "b", "enters": 4, "leaves": 6}]),
        ("[each.enters for each in terrain_met(model('a'), point(x=0, y=9), n)]", ["3/2"]),
        ("along(model('a'), model('b'), -half)", {"x": "-3/10", "y": "-2/5"}),
    ],
)
def test_an_expression_gives_its_answer(work, expression, answer):
    assert work(expression)["outputs"] == {"answer": answer}


@pytest.mark.parametrize(
    ("expression", "code"),
    [
        ("1 / (n - 7)", "division-by-zero"),
        ("half % (n - 7)", "division-by-zero"),
        ("xs[n]", "no-such-item"),
        ("xs[-n * 100000000000000000000]", "no-such-item"),
        ("xs[half]", "not-whole"),
        ("xs[half:]", "not-whole"),
        ("range(half)", "not-whole"),
        ("xs[::n - 7]", "zero-step"),
        ("range(0, 9, n - 7)", "zero-step"),
        ("max(nil)", "empty-list"),
        ("needed[n]", "no-such-cell"),
        ("model(word).x", "no-such-piece"),
        ("gun(name=word, power=half)", "not-whole"),
        ("n * 1e60 * 1e60", "limit"),
        ("range(n * 1e30)", "limit"),
        ("range(n * 1000) + range(n * 1000)", "limit"),
        ("[range(200) for x in range(n * 10)]", "limit"),
        ("[y for x in range(n * 10) for y in range(200)]", "limit"),
        ("sum(sum(x for x in range(9999)) for y in range(n * 1000))", "limit"),
    ],
)
def test_an_expression_with_no_answer_is_refused_at_its_place(work, expression, code):
    refusal = work(expression)["refusal"]
    assert (refusal["code"], refusal["place"]["file"], refusal["place"]["line"]) == (code, "topic.yaml", 29)


def test_an_unknown_cell_leaves_the_run_open(work):
    replay = work("needed[n - 4]")
    assert (replay["open"], replay["outputs"]) == ("chart", {})
