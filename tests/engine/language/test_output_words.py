"""A procedure's `words`."""

import pytest

import engine
from engine.language.wording import output_words

TOPIC = """\
title: Topic
procedures:
  - id: test
    title: Test
    inputs:
      needed: {type: number, default: 4}
      won: {type: bool, default: true}
      band: {type: choice, of: [near, far-off], default: near}
      dice: {type: list, items: {type: int}, default: []}
    steps: [{set: {unused: 1}}]
    outputs: [needed, won, band, dice]
    words:
      %s
"""


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (
            'needed: [{at_most: 1, say: automatic}, {is: 6, say: a six}, {at_least: 6.5, say: "no"}, '
            '{say: "{needed}+"}]',
            {-2: "automatic", 1: "automatic", "3/2": "1.5+", 6: "a six", "13/2": "no", None: "unknown"},
        ),
        (r"needed: [{at_least: 0, at_most: 2, say: '\{{needed}\}'}]", {-1: "-1", 0: "{0}", 3: "3"}),
        ("won: [{is: no, say: lost}]", {False: "lost", True: "yes"}),
        ("band: [{is: far-off, say: a long way}]", {"far-off": "a long way", "near": "near"}),
    ],
)
def test_the_first_line_that_fits_is_used(write_game, lines, said):
    outputs = engine.load(write_game(TOPIC % lines)).game("game").describe("test")["outputs"]
    [output] = (each for each in outputs if each["words"])
    assert {value: output_words(output, value) for value in said} == said


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("neded: [{say: x}]", "Did you mean `needed`?"),
        ("dice: [{say: x}]", "cannot have `words`"),
        ("band: [{is: far-of, say: x}]", "Did you mean `far-off`?"),
        ("band: [{at_most: 1, say: x}]", "Pick its value with `is`"),
        ("needed: [{at_most: one, say: x}]", "must be a number"),
        ("needed: [{is: 1, at_most: 1, say: x}]", "Take one out"),
        ("needed: [{at_least: 3, at_most: 1, say: x}]", "Swap them"),
        ("needed: [{say: '{won}'}]", "only `{needed}`"),
        ("needed: [{say: x}, {at_most: 1, say: y}]", "Move this line above"),
        ("needed: [{at_most: 2, say: x}, {is: 0, say: y}]", "Move this line above"),
        (f"needed: [{'{say: x}, ' * 201}]", "limit of 200"),
    ],
    ids=lambda each: each[:40],
)
def test_a_mistake_is_refused_at_its_line(write_game, lines, message):
    [problem] = engine.check(write_game(TOPIC % lines)).problems
    assert message in problem.message
    assert problem.place.line == 13
