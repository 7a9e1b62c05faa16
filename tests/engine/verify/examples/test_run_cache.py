from functools import partial

import pytest

import engine
from engine.runtime.run_state import Run
from engine.verify.examples import judge_assertions
from engine.verify.examples.example_prover import prove
from engine.verify.examples.run_cache import RunCache

RULES = """title: Attacks
rules:
  - {id: to-hit, title: Hitting, text: Roll to hit., defines: {needed: 4}}
  - {id: morale, title: Morale, text: Keep calm., defines: {nerve: 7}}
procedures:
  - id: attack
    title: Attack
    steps:
      - {rule: to-hit, roll: d6, tally: {hits: die >= needed}}
      - {event: done, say: "'Rolled'"}
    outputs: [hits]
  - {id: rally, title: Rally, steps: [{set: {calm: nerve}}], outputs: [calm]}
faqs:
  - id: four
    question: Does a 4 hit?
    answer: Yes. It happens 50% of the time.
    rules: [to-hit]
    examples:
      - {run: attack, dice: [4], expect: {hits: 1}, asks: hits > 0, numbers: {50%: odds(hits > 0)}}
"""


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Checks the rules with one edit, as `serve` would. Also gives what had to be worked out."""
    game, calls, reports = tmp_path / "skirmish", [], [None]
    game.mkdir()
    (game / "game.yaml").write_text("format: 1\ntitle: Skirmish\n")

    def counted(real, *args, **more):
        calls.append(real.__name__)
        return real(*args, **more)

    for name in ("replay", "odds"):
        monkeypatch.setattr(judge_assertions, name, partial(counted, getattr(judge_assertions, name)))

    def run(old="", new=""):
        (game / "rules.yaml").write_text("#\n" * len(reports) + RULES.replace(old, new))
        calls.clear()
        reports.append(engine.check(tmp_path, earlier=reports[-1]))
        return reports[-1], [*calls]

    return run


def test_the_proof_and_the_bound_words_share_one_replay(check):
    report, calls = check()
    assert report.ok, report.problems
    assert calls == ["replay", "odds"]


@pytest.mark.parametrize("edit", [("Roll to hit", "Roll"), ("nerve: 7", "nerve: 8")])
def test_an_edit_that_cannot_reach_a_run_leaves_it_alone(check, edit):
    check()
    report, calls = check(*edit)
    assert report.ok and calls == []


@pytest.mark.parametrize(
    "edit",
    [
        ("needed: 4", "needed: 5"),
        ("needed: 4", "needed: 3"),
        ("roll: d6", "roll: d8"),
        ("dice: [4]", "dice: [3]"),
        ("odds(hits > 0)", "odds(hits > 1)"),
        ("It happens 50%", "It happens 60%"),
    ],
)
def test_a_wrong_edit_fails_as_it_does_in_a_first_check(check, tmp_path, edit):
    check()
    report, _ = check(*edit)
    assert not report.ok and report.problems == engine.check(tmp_path).problems


def test_a_kept_run_still_counts_towards_the_limit(check):
    prover, runs = check()[0].rulebook.provers["skirmish"], RunCache()
    prepared = prover.prepared("current", prover.example_refs("current")[0])
    first, second = Run(), Run()
    assert prove(prepared, run=first, runs=runs).passed and prove(prepared, run=second, runs=runs).passed
    assert first.left == second.left
    assert prove(prepared, run=Run(5), runs=runs).problems[0].code == "limit"
