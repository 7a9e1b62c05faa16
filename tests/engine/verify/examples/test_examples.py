"""An example that is wrong must fail, and show the smallest situation that breaks it."""

import pytest

import engine

TOPIC = """
title: T
rules:
  - {id: aim, title: Aim, text: t, defines: {needed(face): 4}}
  - {id: lucky, title: Lucky, text: t, status: house, changes: [{value: needed, when: face == 1, to: 1}]}
  - {id: ties, title: Ties, text: t, status: open}
procedures:
  - id: shoot
    title: Shoot
    inputs:
      shots: {type: int, min: 0, max: 200, default: 1}
      risky: {type: bool, default: false}
    steps:
      - {roll: d6, count: shots, tally: {hits: die >= needed(die), sixes: die == 6}}
      - {when: risky and sixes > 0, open: ties}
      - {when: hits > 0, event: hit}
      - choose: then
        options: [{id: stay}, {id: flee, steps: [{event: fled}, {set: {hits: 0 - hits}}]}]
    outputs: [hits]
  - id: persist
    title: Persist
    steps:
      - set: {face: 1}
      - {while: face == 1, limit: 2, steps: [{roll: d10, into: face}]}
    outputs: [face]
examples:
  - {id: it, %s}
"""


@pytest.fixture
def check(write_game):
    return lambda example: engine.check(write_game(TOPIC % example))


@pytest.mark.parametrize(
    "example",
    [
        "run: shoot, odds: {hits == 1: 2/3}",
        "run: shoot, odds: {hits == 1: 66.7%}",
        "run: shoot, odds: {hits == 1: 67%}",
        "run: shoot, odds: {hits == 1: 0.667}",
        "run: shoot, given: {shots: 3}, odds: {sixes == 3: 0.5%}",
        "run: shoot, given: {shots: 200}, odds: {hits == 0: 0.0%}",
        "run: shoot, applies: [aim]",
        "run: shoot, given: {shots: 0}, not_applies: [aim, lucky], no_events: [hit]",
        "run: persist, odds: {face == 2: 0.1}",
        "run: shoot, given: {risky: true}, dice: [6], open: ties",
    ],
)
def test_a_true_example_passes(check, example):
    report = check(example)
    assert all(each.code == "rounded-to-certain" for each in report.problems)
    assert [each.passed for each in report.checks] == [True]


@pytest.mark.parametrize(
    ("example", "words"),
    [
        ("run: shoot, odds: {hits == 1: 66.6%}", "actual 2/3 (66.7%)"),
        ("run: shoot, odds: {hits == 1: 667/1000}", "actual 2/3"),
        ("run: shoot, given: {shots: 200}, odds: {hits == 0: 0%}", "expected 0%"),
        ("run: shoot, given: {shots: 200}, odds: {hits > 0: 100%}", "expected 100%"),
        ("run: shoot, mean: {hits: 1}", "actual 2/3"),
        ("run: shoot, expect: {hits: 0}", "dice [1]"),
        ("run: shoot, never: hits < 0", "choices [flee]"),
        ("run: shoot, for_all: {shots: 0..9}, never: sixes > 2", "{shots: 3}, dice [6, 6, 6]"),
        ("run: shoot, given: {shots: 200}, never: sixes == 200", f"dice [{', '.join('6' * 200)}]"),
        ("run: shoot, applies: [lucky]", "actual does not apply"),
        ("run: shoot, not_applies: [lucky]", "dice [1]"),
        ("run: shoot, events: [hit]", "`hit` does not happen"),
        ("run: shoot, no_events: [fled]", "choices [flee]"),
        ("run: shoot, dice: [5], choices: [flee], events: [fled, hit]", "`hit` does not happen after `fled`"),
        ("run: shoot, dice: [5], open: ties", "has an answer"),
        ("run: shoot, given: {risky: true}, open: ties", "has an answer"),
        ("run: shoot, given: {risky: true}, dice: [6], applies: [aim]", "open at `ties`"),
        ("run: shoot, given: {risky: true}, always: hits < 9", "dice [6]"),
        ("run: shoot, given: {risky: true}, odds: {hits == 1: 1/2}", "open at `ties`"),
        ("run: shoot, given: {risky: true}, mean: {hits: 0.5}", "no figure"),
        ("run: persist, always: face > 1", "dice [1, 1]"),
        ("run: persist, odds: {face == 2: 0.11}", "between 0.11 and 0.12"),
        ("run: persist, dice: [1, 1], expect: {face: 1}", "still holds after 2 rounds"),
        ("run: shoot, dice: [5], choices: [{refused: flee, by: aim}, stay]", "but it is allowed"),
        ("run: shoot, dice: [5], choices: [stay, stay], expect: {hits: 1}", "Too many choices"),
        ("run: shoot, dice: [5], choices: [], expect: {hits: 1}", "Too few choices"),
        ("run: shoot, dice: [5], choices: [fly], expect: {hits: 1}", "no choice `fly`"),
        ("run: shoot, no_events: [hitt]", "Did you mean `hit`?"),
        ("run: shoot, no_events: [hit nobody]", "never about `nobody`"),
    ],
    ids=lambda value: value[:50],
)
def test_a_false_example_fails_and_says_why(check, example, words):
    report = check(example)
    assert not report.ok
    assert [each.passed for each in report.checks] == [False]
    assert words in report.problems[0].message


def test_a_failure_over_all_rolls_has_the_trace_of_one(check):
    report = check("run: shoot, never: sixes > 0")
    assert [die.face for die in report.traces[report.problems[0]][0].dice] == [6]


def test_a_proof_knows_the_rules_that_only_some_rolls_apply(check):
    def applied(example):
        return check(example).rulebook.game("game").proofs("it")[0].applied

    assert applied("run: shoot, odds: {hits == 1: 2/3}") == {"aim", "lucky"}
    assert applied("run: shoot, dice: [5], expect: {hits: 1}") == {"aim"}


def test_editions_share_a_proof_unless_something_under_it_differs(sample):
    rulebook = engine.check(sample).rulebook
    old, new = rulebook.game("ridgeline", "launch"), rulebook.game("ridgeline")
    assert old.proofs("omen-odds")[0] is new.proofs("omen-odds")[0]
    assert old.proofs("steady-volley")[0] is not new.proofs("steady-volley")[0]
    assert (old.proofs("far-target-in-cover")[0].outputs, new.proofs("far-target-in-cover")[0].outputs) == (
        {"needed": "7"},
        {"needed": "6"},
    )


@pytest.mark.parametrize(
    ("old", "new", "reused", "ok"),
    [
        ("Each hit deals one wound.", "Every hit\n      deals a wound.", True, True),
        ("A steady squad fires four shots", "Four steady shots", True, True),
        ("allow: face == 1", "allow: face <= 1", False, True),
        ("{near: 3, far: 5}", "{near: 4, far: 5}", False, False),
        ("expect: {hits: 3,", "expect: {hits: 2,", True, False),
    ],
)
def test_checking_again_keeps_a_run_until_its_logic_changes_and_judges_it_anew(sample, old, new, reused, ok):
    first, file = engine.check(sample), sample / "ridgeline" / "shooting.yaml"
    file.write_text(file.read_text().replace(old, new))
    second = engine.check(sample, earlier=first)
    before, after = (each.rulebook.game("ridgeline").proofs("steady-volley")[0] for each in (first, second))
    assert (after.replay is before.replay, second.ok) == (reused, ok)
    assert after.example is second.rulebook.game("ridgeline").entries["steady-volley"]


def test_for_all_has_a_limit_on_combinations(check):
    report = check("run: shoot, for_all: {shots: 0..99999999999}, always: hits < 9")
    assert [(each.code, "10,000 combinations" in each.message) for each in report.problems] == [
        ("limit", True)
    ]


def test_after_one_example_runs_out_of_work_the_next_is_cut_short(check, monkeypatch):
    monkeypatch.setattr(engine.limits, "WORK", 5_000)
    heavy = "run: shoot, for_all: {shots: 0..200}, always: hits < 999"
    report = check(
        f"{heavy}}}\n  - {{id: next, {heavy}}}\n  - {{id: light, run: persist, dice: [2], expect: {{face: 2}}"
    )
    assert [each.passed for each in report.checks] == [False, False, True]
    assert "until `it` is within the limit" in report.problems[-1].message


def test_an_example_that_asserts_nothing_does_not_pass(check):
    assert [each.passed for each in check("run: shoot, dice: [3]").checks] == [False]


def test_a_failure_spells_cards_as_an_example_would(write_game):
    topic = """
    title: T
    procedures:
      - id: deal
        title: Deal
        steps: [{set: {deck: "[tile(2, 'red'), tile(3, 'blue')]"}}, {draw: deck, list: hand}]
        outputs: [hand]
    examples:
      - {id: e, run: deal, dice: [2+red], expect: {hand: [{rank: 3, suit: blue}]}}
    """
    tile = "{rank: {type: int}, suit: {type: choice, of: [red, blue]}}"
    [problem] = engine.check(write_game(topic, f"format: 1\ntitle: G\nrecords: {{tile: {tile}}}")).problems
    assert "expected [{rank: 3, suit: blue}], actual [{rank: 2, suit: red}]." in problem.message
