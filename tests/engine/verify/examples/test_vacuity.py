import pytest

import engine
from site_builder.cli import terminal

TOPIC = """
title: T
rules:
  - {id: aim, title: Aim, text: T, defines: {needed: 4}}
  - {id: march, title: March, text: T, defines: {pace: 6}}
procedures:
  - {id: walk, title: T, steps: [{set: {moved: pace}}], outputs: [moved]}
  - {id: echo, title: T, inputs: {said: {type: int}}, steps: [{set: {heard: said}}], outputs: [heard]}
  - id: shoot
    title: T
    inputs: {range: {type: int, default: 3}, ammo: {type: int, default: 2}}
    steps:
      - {set: {copied: range, kept: range}}
      - {call: echo, with: {said: copied}, take: {echoed: heard}}
      - {roll: d6, into: face}
      - {roll: d6, count: 3, into: total}
      - {set: {hit: face >= needed}}
      - {when: hit, set: {ammo: ammo - 1}}
      - {when: range > 9, stop: procedure}
      - {set: {kept: ammo}}
    outputs: [hit, copied, echoed, kept, ammo, range]
examples:
  - {id: shot, run: shoot, given: {range: 5}, %s}
"""


def checked(write_game, assertions):
    report = engine.check(write_game(TOPIC % assertions))
    assert report.ok, report.problems
    return report, report.rulebook.game("game").proofs("shot")[0]


@pytest.mark.parametrize(
    "assertion",
    [
        "always: true",
        "always: 1 < 2",
        "never: 2 + 2 == 5",
        "expect: {range: 5}",
        "expect: {copied: 5}",
        "expect: {echoed + 1: 6}",
        "always: before.ammo == 2",
        "always: hit or not hit",
        "always: face == face",
        "always: face * 0 == 0",
        "always: needed + 1 > needed",
        "always: 2 * (face + total) / 2 == total + face",
        "expect: {needed - needed: 0}",
        "expect: {0 * face + range: 5}",
        "always: range == 5 + face - face",
        "mean: {total * 0: 0}",
        "always: face < 3 or face >= 3",
        "always: 1 < 2 or hit",
        "odds: {range == 5: 1}",
        "mean: {copied: 5}",
        "not_applies: [march]",
    ],
)
def test_what_no_logic_can_affect_draws_a_warning_and_earns_nothing(write_game, assertion):
    report, proof = checked(write_game, assertion)
    assert [(each.code, each.severity) for each in report.problems] == [("empty-assertion", "warning")]
    assert proof.vacuous


@pytest.mark.parametrize(
    "assertion",
    [
        "expect: {needed: 4}",
        "always: ammo > 0",
        "always: 2 * needed - needed == 4",
        "always: face * total > 0",
        "always: total > face - needed",
        "always: kept < 3",
        "always: hit or face < 4",
        "applies: [aim]",
        "odds: {hit: 0.5}",
        "odds: {face > 6: 0.0, face < 7: 100.0%}",
        "odds: {total == 3: 0.005}",
    ],
)
def test_what_logic_decides_is_a_proof(write_game, assertion):
    report, proof = checked(write_game, assertion)
    assert (report.problems, proof.vacuous) == ((), False)


@pytest.mark.parametrize("odds", ["total == 3: 0.0", "total > 3: 1.0", "total > 3: 1.00"])
def test_a_chance_rounded_to_certain_or_impossible_earns_nothing(write_game, odds):
    report, proof = checked(write_game, f"odds: {{{odds}}}")
    (problem,) = report.problems
    assert (problem.code, "/216" in problem.message, proof.vacuous) == ("rounded-to-certain", True, True)


def test_one_real_assertion_keeps_the_proof(write_game):
    _, proof = checked(write_game, "expect: {range: 5, needed: 4}")
    assert ([each.vacuous for each in proof.claims], proof.vacuous) == ([True, False], False)


def test_content_that_passed_strictly_before_still_does(write_game):
    report, _ = checked(write_game, "always: true, odds: {total > 3: 1.0}")
    assert (len(report.problems), terminal.passes(report, strict=True)) == (2, True)


def test_a_game_that_binds_its_words_is_held_to_the_warning(write_game):
    report = engine.check(write_game(TOPIC % "always: true", "format: 1\ntitle: G\nbind_words: true\n"))
    assert (report.ok, terminal.passes(report, strict=True)) == (True, False)
