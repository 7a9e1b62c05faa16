import textwrap

import pytest

import engine
from engine.content.parsing.nodes import Scalar
from engine.verify import coverage
from engine.verify.coverage.expressions import mutations
from engine.verify.coverage.mutants import MutationTester
from engine.verify.examples.example_prover import prepare, prove

GAME = """
title: Topic
rules:
  - id: base
    title: Base
    text: Words.
    tables: {numbers: {near: 3, far: 5}}
    defines: {needed: "numbers[range]", spare: "max(n, 0)"}
  - {id: bonus, title: Bonus, text: Words., changes: [{value: needed, when: n > 4, add: 2}]}
  - {id: double, title: Double, text: Words., triggers: [{at: end, steps: [{set: {x: x * 2}}]}]}
  - {id: more, title: More, text: Words., triggers: [{at: end, after: [double], steps: [{set: {x: x + n}}]}]}
procedures:
  - id: p
    title: P
    inputs:
      range: {type: choice, of: [near, far], default: near}
      n: {type: int, min: 1, max: 9, default: 1}
    steps: [{set: {x: needed}}, {window: start}, {window: end}]
    outputs: [needed, x, spare]
examples:
  - {id: e, run: p, expect: {needed: 3, spare: 1}}
"""


def cover(content):
    return coverage.cover(list(engine.load(content).provers.values()), lambda *_: None)


@pytest.mark.parametrize(
    ("source", "altered"),
    [
        ("é < 0", {"(é <= 0)", "é < (1)"}),
        ("not a and b", {"(b)", "(not a)", "(a) and b"}),
        ("a - (b - c)", {"(a + (b - c))", "a - ((b + c))"}),
        ("min(a, 0.5)", {"max(a, 0.5)", "min(a, (1.5))"}),
        ("a in ['x', 'y']", {"(a not in ['x', 'y'])", "a in (['x'])", "a in (['y'])"}),
        ("[a for a in b if c]", {"[a for a in b if (true)]"}),
    ],
)
def test_the_slips_of_an_expression(source, altered):
    assert {str(each) for _, _, each in mutations(Scalar(source))} == altered


def test_each_kind_of_alteration_is_listed_at_its_line(write_game):
    found = cover(write_game(GAME))
    lines = {each.change: each.place.line for each in found.survivors}
    assert lines["the cell `5` becomes `6` (under `numbers`)"] == 7
    assert lines["`4` becomes `5` in `n > 4`"] == lines["`n > 4` becomes `n >= 4`"] == 9
    assert lines["the change to `needed` is dropped"] == 9
    assert lines["the trigger at `end` is dropped"] == lines["it runs before `double`, not after"] == 11
    assert (
        not {"the cell `3` becomes `4` (under `numbers`)", "the condition `n > 4` always holds"}
        & lines.keys()
    )
    assert not any("start" in change for change in lines)
    assert found.caught == 3  # Those two, and `min` for `max`. Leaving `x` unset does not load.


def test_every_expression_of_a_step_is_altered(write_game):
    topic = """
    title: Topic
    procedures:
      - id: p
        title: P
        inputs: {board: {type: board}, me: {type: model}}
        steps: [{move: me, towards: "nearest(me, board.models)", distance: 1}, {set: {x: me.x}}]
        outputs: [x]
    """
    mutants = MutationTester(engine.load(write_game(topic)).provers["game"]).mutants
    assert "`nearest` becomes `furthest` in `nearest(me, board.models)`" in [each.words for each in mutants]


def test_a_survivor_that_changes_nothing_is_said_to(write_game):
    harmless = [each.change for each in cover(write_game(GAME)).survivors if each.harmless]
    assert harmless == ["`0` becomes `1` in `max(n, 0)` (under `spare`)"]


def test_each_situation_catches_its_survivor_once_it_is_an_example(write_game):
    survivors = cover(write_game(GAME)).survivors
    examples = "".join(
        f"  - {{id: e{at}, run: p, given: {each.catch.words}, expect: {each.catch.before.outputs}}}\n"
        for at, each in enumerate(survivors)
        if each.catch
    )
    assert len(survivors) > 8
    assert [each.harmless for each in cover(write_game(GAME + examples)).survivors] == [True]


def test_logic_that_editions_share_is_altered_once_and_a_revision_too(sample):
    mutants = MutationTester(engine.load(sample).provers["ridgeline"]).mutants
    dropped = [(each.entry, list(each.editions)) for each in mutants if "`needed` is dropped" in each.words]
    assert dropped == [
        ("cover", ["launch"]),
        ("cover", ["spring-errata"]),
        ("flamer", ["launch", "spring-errata"]),
    ]


@pytest.mark.slow
def test_running_only_the_examples_that_reach_the_logic_loses_nothing(sample):
    tester = MutationTester(engine.load(sample).provers["ridgeline"])
    verdicts = set()
    for mutant in tester.mutants:
        if compilers := tester.compilers(mutant):
            proofs = (
                prove(prepare(compiler, each), explain=False)
                for edition, compiler in compilers.items()
                for each in tester.prover.example_refs(edition)
            )
            verdicts.add(caught := not all(each.passed for each in proofs))
            assert tester.is_caught(mutant, compilers) == caught, mutant.words
    assert verdicts == {True, False}


@pytest.mark.slow
def test_several_processes_give_what_one_does(write_game, monkeypatch):
    content = write_game(textwrap.dedent(GAME))
    alone = cover(content)
    monkeypatch.setattr(coverage, "_WORTH_A_PROCESS", 1)
    monkeypatch.setattr(coverage, "cores", lambda: 2)
    assert cover(content) == alone
