"""Every example, in every edition and case, gives in Chromium just what it gives in Python.

`check` holds Python's results to what the examples say, so this holds the browser's to it too.
"""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from engine.browser.emit import module
from engine.content.folder import read_folder
from engine.language.ir.json_values import plain
from engine.runtime.odds import odds
from engine.runtime.replay.runner import replay
from engine.runtime.replay.script import Script
from engine.verify.examples.assertions import OddsAssertion, ValueAssertion
from engine.verify.examples.example_prover import prepare
from engine.verify.examples.judge_assertions import script_of
from engine.verify.game_prover import Prover
from tests.engine.browser.conftest import assert_same

ROOT = Path(__file__).parents[3]
GAMES = sorted(
    path.parent
    for pattern in ("tests/fixtures/*/*", "benchmarks/content/*", "content/*")
    for path in ROOT.glob(f"{pattern}/game.yaml")
    if any("examples:" in topic.read_text("utf-8") for topic in path.parent.glob("*.yaml"))
)

REPLAYS = "(runtime, program, runs) => runs.map(([given, script]) => runtime.replay(program, given, script))"

ODDS = """async (runtime, program, asked) => {
  const { odds } = await runtime.part("odds/index.js");
  return asked.map((each) => odds(program, ...each));
}"""

WANDER = """(runtime, program, [given, seed]) => {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  let [dice, choices] = [[], []];
  for (;;) {
    const run = runtime.replay(program, given, { dice, choices, random, ask: true });
    if (!run.waiting) return run;
    const legal = run.waiting.offers.filter((offer) => offer.legal);
    [dice, choices] = [run.dice, [...choices, legal[Math.floor(random() * legal.length)].name]];
  }
}"""


@pytest.fixture(scope="module", params=GAMES, ids=lambda path: path.name)
def examples(request):
    """Each of a game's examples, once for every edition in which something under it differs."""
    folders, _ = read_folder(request.param.parent)
    [prover] = [Prover(folder) for folder in folders if folder.id == request.param.name]
    found = {
        prepare(prover.compiler(edition), ref): f"{ref.id} in {edition}"
        for edition in prover.folder.editions
        for ref in prover.example_refs(edition)
    }
    assert found
    return found


@cache
def source_of(program):
    return module(program, {})


def as_given(program, case):
    return {name: plain(case.given[name], each.type) for name, each in program.inputs.items()}


def test_the_games_are_found():
    assert {path.relative_to(ROOT).parts[0] for path in GAMES} == {"tests", "benchmarks", "content"}


def test_replays(examples, page_runtime):
    """On the example's own dice and choices, or else on seeded dice."""
    for prepared, name in examples.items():
        program, example = prepared.program, prepared.ref.example
        expected = [
            replay(program, case.given, script_of(example) or Script(seed=seed)).as_json()
            for seed, case in enumerate(prepared.cases)
        ]
        runs = [
            (as_given(program, case), {"dice": run["dice"], "choices": example.choices and run["choices"]})
            for case, run in zip(prepared.cases, expected, strict=True)
        ]
        assert_same(page_runtime.call(source_of(program), REPLAYS, runs), expected, name)


def questions(prepared):
    """All that an example asserts, apart from what it expects of its script; and whether of every choice."""
    scripted = script_of(prepared.ref.example)
    for each in prepared.assertions:
        if isinstance(each, OddsAssertion):
            yield each.formula, False
        elif isinstance(each, ValueAssertion) and not (scripted and each.kind in ("expect", "verdict")):
            yield each.formula, True


def test_odds(examples, page_runtime):
    asked = defaultdict(list)
    for prepared, name in examples.items():
        asked[prepared.program] += [
            (name, case, *each) for case in prepared.cases for each in questions(prepared)
        ]
    for program, every in asked.items():
        formulas = {formula: str(at) for at, (_, _, formula, _) in enumerate(every)}
        source = module(program, {key: formula for formula, key in formulas.items()})
        calls = [
            (as_given(program, case), formulas[of], {"everyChoice": all_}) for _, case, of, all_ in every
        ]
        results = page_runtime.call(source, ODDS, calls)
        assert isinstance(results, list), program.id
        for (name, case, formula, every_choice), found in zip(every, results, strict=True):
            expected = odds(program, case.given, formula, every_choice=every_choice)
            rows = [(plain(value, formula.term.type), chance) for value, chance in expected.items()]
            assert_same([[row["value"], Fraction(row["p"])] for row in found["odds"]], rows, name)
            assert Fraction(found["unresolved"]["p"]) == expected.unresolved, name
            assert {row["rule"]: Fraction(row["p"]) for row in found["openAt"]} == expected.open_at, name


def test_a_reader_who_steps_through_at_random(examples, page_runtime):
    for seed, (prepared, name) in enumerate(examples.items(), 1000):
        program, case = prepared.program, prepared.cases[-1]
        found = page_runtime.call(source_of(program), WANDER, [as_given(program, case), seed])
        assert "refusal" not in found, name
        expected = replay(program, case.given, Script(found["dice"], found["choices"]))
        assert_same(found, expected.as_json(), name)
