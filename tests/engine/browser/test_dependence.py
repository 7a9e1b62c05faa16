"""Which outputs chance can affect, and which inputs a run can read."""

import pytest

import engine
from engine.browser.dependence import conditional_inputs, left_to_chance

TOPIC = """\
title: Topic
procedures:
  - id: test
    title: Test
    inputs:
      armed: {type: bool, default: true}
      size: {type: int, default: 1}
      bonus: {type: int, default: 1}
    steps: [{set: {result: 0, other: 0}}, %s]
    outputs: [result]
"""


@pytest.fixture
def program(write_game):
    return lambda steps: (
        engine.load(write_game(TOPIC % steps)).game("game")._compiler.compiled("test").program
    )


@pytest.mark.parametrize(
    ("steps", "affected"),
    [
        ("{roll: d6, into: other}, {set: {result: size}}", False),
        ("{roll: d6, into: other}, {when: other > 3, set: {result: 1}}", True),
        ("{repeat: 2, steps: [{set: {result: other}}, {roll: d6, into: other}]}", True),
        ("{roll: d6, into: other}, {when: other > 3, stop: procedure}, {set: {result: 1}}", True),
    ],
)
def test_chance_is_followed_through_tests_loops_and_stops(program, steps, affected):
    compiled = program(steps)
    assert (compiled.outputs[0].variable in left_to_chance(compiled)) == affected


@pytest.mark.parametrize(
    ("steps", "ways"),
    [
        ("{set: {result: size}}", []),
        ("{when: armed, set: {result: bonus}}", [[True]]),
        ("{set: {result: 1 if armed else bonus}}", [[False]]),
        ("{when: size > 1 and armed, set: {result: bonus}}", [[True]]),
        ("{when: size > 1 or armed, set: {result: bonus}}", None),
        ("{when: size > 1, set: {result: bonus}}", None),
        ("{when: armed, set: {result: bonus}}, {set: {other: bonus}}", None),
        ("{set: {armed: size > 1}}, {when: armed, set: {result: bonus}}", None),
    ],
)
def test_only_a_switch_that_no_step_changes_hides_an_input(program, steps, ways):
    found = conditional_inputs(program(steps)).get("bonus")
    assert (found and [[truth for _, truth in guards] for guards in found]) == ways
