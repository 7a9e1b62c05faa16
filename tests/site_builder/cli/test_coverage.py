import json

import pytest
from click.testing import CliRunner

from site_builder.cli import main

TOPIC = """
title: Topic
rules: [{id: far, title: Far, text: Words., defines: {is_far: n > 12}}]
procedures:
  - {id: p, title: P, inputs: {n: {type: int, min: 0, max: 20}}, steps: [{set: {x: 0}}], outputs: [is_far]}
examples: [{id: e, run: p, given: {n: 12}, expect: {is_far: false}}]
"""


def coverage(content, *args):
    return CliRunner().invoke(main, ["coverage", "--content", str(content), *args], catch_exceptions=False)


def test_json_lists_survivors_with_their_places_and_situations(write_game):
    found = json.loads(coverage(write_game(TOPIC), "--json").stdout)
    first = found["survivors"][0]
    assert (found["mutants"], found["caught"], len(found["survivors"])) == (5, 2, 3)
    assert (first["rule"], first["line"], first["situation"]["given"]) == ("game/far", 3, {"n": 13})
    assert first["file"].endswith("topic.yaml")


@pytest.mark.parametrize(("percent", "status"), [("40", 0), ("40%", 0), ("40.1", 1), ("101", 2), ("nan", 2)])
def test_fail_under_gates(write_game, percent, status):
    content = write_game(TOPIC)
    assert coverage(content, "--fail-under", percent).exit_code == status


def test_failing_content_is_refused(write_game):
    result = coverage(write_game(TOPIC.replace("false", "true")), "--json")
    assert (result.exit_code, json.loads(result.stdout)["problems"][0]["code"]) == (1, "example-failed")


def test_an_unknown_game_is_refused(write_game):
    result = coverage(write_game(TOPIC), "--game", "gane")
    assert result.exit_code == 1
    assert "Did you mean `game`?" in result.stdout


def test_prose_alone_has_nothing_to_alter(write_game):
    result = coverage(write_game("title: T\nrules: [{id: r, title: R, text: Words.}]"), "--fail-under", "100")
    assert (result.exit_code, result.stdout) == (0, "0 of 0 alterations caught.\n")
