"""What an emitted module holds, and what it must not."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import engine

EDITIONS = """
title: Topic
rules:
  - id: target
    title: Target
    text: Words.
    defines: {needed: 4}
    revisions:
      - {edition: reworded, title: The number needed}
      - {edition: changed, text: Other words., defines: {needed: 5}}
procedures:
  - id: inner
    title: Inner
    steps: [{roll: d6, tally: {hits: die >= needed}}, {choose: go, options: [{id: on}]}]
    outputs: [hits]
  - id: outer
    title: Outer
    steps: [{repeat: 2, steps: [{call: inner}]}, {call: inner, take: {hits: hits}}]
    outputs: [hits]
"""
THREE_EDITIONS = "format: 1\ntitle: Game\neditions: [{id: first}, {id: reworded}, {id: changed}]\n"

AWKWARD = "</script><!-- `$' \"*/ \\ \u2028 🎲"


def test_the_same_content_gives_the_same_bytes_in_any_folder_and_process(sample, tmp_path):
    elsewhere = shutil.copytree(sample, tmp_path / "some where" / "rules")
    script = "import engine; print(engine.load('rules').game('ridgeline').javascript('shoot'), end='')"
    environment = {**os.environ, "PYTHONHASHSEED": "1"}
    other = subprocess.check_output([sys.executable, "-c", script], cwd=elsewhere.parent, env=environment)
    assert other.decode() == engine.load(sample).game("ridgeline").javascript("shoot")


@pytest.mark.slow
def test_plans_that_rename_locals_give_the_same_bytes_whatever_the_hash_seed():
    script = "import engine; print(ascii(engine.load().game('warmachine').javascript('spend-focus')))"
    root, command = Path(__file__).parents[3], [sys.executable, "-c", script]
    modules = {
        subprocess.check_output(command, cwd=root, env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(modules) == 1


def test_editions_share_a_module_until_their_logic_differs(write_game):
    rulebook = engine.load(write_game(EDITIONS, THREE_EDITIONS))
    first, reworded, changed = (rulebook.game("game", each) for each in ("first", "reworded", "changed"))
    assert first.javascript("outer") == reworded.javascript("outer") != changed.javascript("outer")


def test_what_a_called_procedure_does_is_described_and_written_once(load_game):
    game = load_game(EDITIONS, THREE_EDITIONS)
    assert (game.describe("outer")["dice"], game.describe("outer")["decisions"]) == (True, True)
    assert game.javascript("outer").count('step:"Roll"') == 1


def test_an_editors_words_and_names_are_only_data(load_game, on_both, page_runtime):
    options = [AWKWARD, "__proto__", "constructor"]
    procedure = {
        "id": "odd",
        "title": AWKWARD,
        "inputs": {
            "constructor": {"type": "choice", "of": options, "labels": dict.fromkeys(options, AWKWARD)},
            "this": {"type": "int", "default": 2, "label": AWKWARD},
        },
        "steps": [{"set": {"op": "[run + var for run in range(this) for var in [this]]"}}],
        "outputs": ["op", "constructor"],
        "verdict": [{"say": "{constructor}"}],
    }
    game = load_game(
        json.dumps({"title": "Topic", "procedures": [procedure]}, ensure_ascii=False).replace("\u2028", "\\L")
    )
    source = game.javascript("odd")
    assert source.isascii()
    assert "</" not in source
    for option in options:
        replay = on_both(game, "odd", {"constructor": option})
        assert (replay["outputs"], replay["verdict"]) == ({"op": [2, 3], "constructor": option}, option)
    assert page_runtime.replay(source)["refusal"]["code"] == "missing-input"
    described = page_runtime.call(source, "(runtime, program) => program.description")
    assert (described["title"], list(described["inputs"][0]["labels"])) == (AWKWARD, options)


def test_a_module_without_odds_plays_alike_and_holds_no_plan(load_game, page_runtime):
    steps = [{"roll": "d6", "tally": {"hits": "die >= 4"}}]
    procedure = {"id": "shoot", "title": "Shoot", "steps": steps, "outputs": ["hits"]}
    game = load_game(json.dumps({"title": "Topic", "procedures": [procedure]}))
    whole, lean = game.javascript("shoot"), game.javascript("shoot", odds=False)
    assert 'step:"Pool"' in whole
    assert 'step:"Pool"' not in lean
    played = page_runtime.replay(lean, dice=[5])
    assert played["outputs"] == {"hits": 1}
    assert played == page_runtime.replay(whole, dice=[5])


def test_a_module_without_places_gives_the_same_odds(load_game, page_runtime):
    steps = [{"roll": "d6", "tally": {"hits": "die >= 5"}}]
    procedure = {"id": "shoot", "title": "Shoot", "steps": steps, "outputs": ["hits"]}
    game = load_game(json.dumps({"title": "Topic", "procedures": [procedure]}))
    whole, lean = game.javascript("shoot"), game.javascript("shoot", places=False)
    assert lean.count("line:") < whole.count("line:")
    assert [each["p"] for each in page_runtime.odds(lean, {}, "hits")["odds"]] == ["2/3", "1/3"]
