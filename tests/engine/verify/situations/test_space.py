from itertools import islice

import pytest

import engine
from engine.content.parsing.reader import parse_yaml
from engine.verify.situations.boundary_hints import hints_for
from engine.verify.situations.situation import as_yaml
from engine.verify.situations.space import Space

GAME = """
format: 1
title: Game
records:
  weapon:
    name: {type: text}
    reach: {type: number, min: 0.5, max: 3.25, unit: inches}
  model:
    weapons: {type: list, items: {type: weapon}, max: 2, default: []}
    traits: {type: set, of: ["a, b", c, "#d"], min: 1, max: 2, default: [c]}
"""
TOPIC = """
title: Topic
procedures:
  - id: wide
    title: Wide
    inputs:
      who: {type: model}
      others: {type: list, items: {type: unit}}
      spot: {type: point}
      n: {type: int, min: -9, max: -2}
      pair: {type: list, items: {type: weapon}, min: 2, max: 3}
    steps: [{set: {x: "gap(who, spot) > 2.5"}}]
    outputs: [x]
  - id: narrow
    title: Narrow
    inputs:
      n: {type: int, min: -1, max: 2}
      flags: {type: list, items: {type: bool}, max: 2}
      traits: {type: set, of: [a, b, c], max: 2}
    steps: [{set: {x: n}}]
    outputs: [x]
"""


@pytest.fixture
def compiler(write_game):
    return engine.load(write_game(TOPIC, GAME)).provers["game"].compiler("current")


def space_of(program):
    return Space(program.inputs, [], hints_for([program], []))


def test_whatever_is_sampled_or_shrunk_can_be_written_as_given_and_read_back(compiler):
    program = compiler.compiled("wide").program
    space = space_of(program)
    samples = list(filter(space.is_valid, islice(space.samples(), 300)))
    shrunk = filter(space.is_valid, (each for sample in samples[::20] for each in space.simpler(sample)))
    assert len({each.given["board"] for each in samples}) > 50
    for situation in [*samples, *shrunk]:
        written, _ = parse_yaml(as_yaml(situation.given, program.inputs), "given")
        assert compiler.given(program, written) == situation.given


def test_samples_are_the_same_each_time(compiler):
    program = compiler.compiled("wide").program
    assert list(islice(space_of(program).samples(), 100)) == list(islice(space_of(program).samples(), 100))


def test_a_whole_space_has_each_situation_once_and_the_smallest_first(compiler):
    space = space_of(compiler.compiled("narrow").program)
    rows = [tuple(each.given.values()) for each in space.whole(1000)]
    assert len(rows) == len(set(rows)) == 4 * (1 + 2 + 4) * (1 + 3 + 3)
    assert rows[0] == (0, (), ())
    assert space.whole(100) is None
