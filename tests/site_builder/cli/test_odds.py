"""`odds` past its limit, and on rolls that have no end."""

import json

import pytest
from click.testing import CliRunner

from engine import limits
from site_builder.cli import main
from tests.engine.runtime.odds.situations import topic

HUGE = "- {roll: d20, count: 30, list: y}\n- set: {x: 'sorted(y)[15] % 1 + sum(y)'}"


@pytest.fixture
def ruleproof(write_game, monkeypatch):
    monkeypatch.setattr(limits, "SAMPLES", 400)

    def run(text, *args):
        return CliRunner().invoke(main, [*args, "--content", str(write_game(text))], catch_exceptions=False)

    return run


def test_past_the_limit_an_estimate_is_offered_but_not_given(ruleproof):
    result = ruleproof(topic(HUGE), "odds", "game/main")
    assert (result.exit_code, "add --estimate" in result.output) == (1, True)


def test_no_estimate_is_offered_for_a_game_that_returns_to_a_decision(ruleproof):
    turn = "{choose: go, maximise: x, options: [{id: end, steps: [{stop: loop}]}, {id: more}]}"
    steps = f"- {{while: true, steps: [{{roll: d2, into: x}}, {turn}]}}"
    result = ruleproof(topic("- set: {x: 0}\n" + steps), "odds", "game/main")
    assert ("come back to where it was" in result.output, "--estimate" in result.output) == (True, False)


def test_an_estimate_is_marked_and_near_the_truth_and_follows_its_seed(ruleproof):
    def asked(*more):
        return ruleproof(topic(HUGE), "odds", "game/main", "--estimate", *more).stdout

    found = json.loads(asked("--json"))
    assert found["estimate"] == {"runs": 400, "seed": 1, "margin": pytest.approx(0.049)}
    assert found == json.loads(asked("--json")) != json.loads(asked("--json", "--seed", "2"))
    chart = asked()
    mean, margin = (float(each.split()[-1]) for each in chart.splitlines()[-1].split(","))
    assert ("An estimate from 400 random runs" in chart, "exactly" in chart) == (True, False)
    assert abs(mean - 315) < 2 * margin < 8


def test_odds_within_the_limit_stay_exact_when_an_estimate_is_allowed(ruleproof):
    found = json.loads(
        ruleproof(topic("- {roll: d2, into: x}"), "odds", "game/main", "--estimate", "--json").stdout
    )
    assert (found["odds"], "estimate" in found) == ([[1, "1/2"], [2, "1/2"]], False)


def test_an_estimate_never_proves_an_example(ruleproof):
    result = ruleproof(topic(HUGE, "examples: [{id: e, run: main, mean: {x: 315}}]"), "check")
    assert (result.exit_code, "[limit]" in result.output) == (1, True)


def test_the_mean_of_an_exploding_die_is_exact(ruleproof):
    assert (
        "(36/7)" in ruleproof(topic("- {roll: d8, explode: die == 8, into: x}"), "odds", "game/main").stdout
    )


def test_an_exact_figure_with_a_tail_is_told_the_rounded_one_that_passes(ruleproof):
    def checked(figure):
        example = f"examples: [{{id: e, run: main, odds: {{x % 2 == 0: {figure}}}}}]"
        return ruleproof(topic("- {roll: d6, explode: die == 6, into: x}", example), "check")

    failed = checked("2/5")
    assert (failed.exit_code, "write 0.4000" in failed.output) == (1, True)
    assert checked("0.4000").exit_code == 0
