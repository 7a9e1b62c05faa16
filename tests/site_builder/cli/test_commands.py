import json

import pytest
from click.testing import CliRunner

from site_builder.cli import main


@pytest.fixture
def ruleproof(sample, monkeypatch):
    monkeypatch.chdir(sample.parent)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    return lambda *args: CliRunner().invoke(main, args, catch_exceptions=False)


def edit(sample, old, new):
    file = sample / "ridgeline" / "shooting.yaml"
    file.write_text(file.read_text().replace(old, new, 1))


def test_check_as_json_lists_each_example_in_each_edition(ruleproof):
    result = ruleproof("check", "--json")
    document = json.loads(result.stdout)
    assert (result.exit_code, document["ok"], document["problems"]) == (0, True, [])
    assert {"id": "ridgeline/flamer-against-cover", "edition": "spring-errata", "passed": True} in document[
        "checks"
    ]
    assert len(document["checks"]) == 9


def test_a_failed_example_shows_its_line_the_difference_and_the_trace(ruleproof, sample):
    edit(sample, "expect: {hits: 3,", "expect: {hits: 2,")
    result = ruleproof("check")
    assert result.exit_code == 1
    for words in (
        "content/ridgeline/shooting.yaml:",
        "expect: {hits: 2,",
        "expected 2, actual 3",
        "1 (rolled again) 5 2 3 6",
    ):
        assert words in result.stdout
    (problem,) = json.loads(ruleproof("check", "--json").stdout)["problems"]
    assert {"severity", "code", "file", "line", "column", "message"} <= problem.keys()


def test_a_warning_fails_only_under_strict(ruleproof, sample):
    edit(sample, "text: Each hit deals one wound.", "text: Roll on table #2")
    assert ruleproof("check").exit_code == 0
    strict = ruleproof("check", "--strict", "--json")
    assert (strict.exit_code, json.loads(strict.stdout)["ok"]) == (1, False)


def test_a_workflow_gets_annotations_that_an_editors_text_cannot_forge(ruleproof, sample, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    edit(sample, "given: {shots: 4,", 'given: {shots: "4\\n::error::forged \\e[2J",')
    output = ruleproof("check").stdout
    (annotation,) = [line for line in output.splitlines() if line.lstrip().startswith("::")]
    assert annotation.startswith("::error file=content/ridgeline/shooting.yaml,line=")
    assert "\x1b" not in output


def test_run_replays_dice_on_inputs_from_a_file_and_from_flags(ruleproof, tmp_path):
    (tmp_path / "in puts.json").write_text('{"shots": 9, "in_cover": true}')
    args = [
        "--given-file",
        "in puts.json",
        "--given",
        "shots=2",
        "--given",
        "traits=[steady]",
        "--edition",
        "launch",
    ]
    document = json.loads(ruleproof("run", "ridgeline/shoot", *args, "--dice", "1,4,5", "--json").stdout)
    assert document["outputs"] == {"needed": 5, "hits": 1, "wounds": 1}
    assert document["trace"][0]["rule"] == "to-hit"


def test_odds_are_exact_in_json_and_a_chart_on_a_terminal(ruleproof):
    document = json.loads(ruleproof("odds", "ridgeline/read-omens", "--of", "tries", "--json").stdout)
    assert document["odds"] == [[1, "1/2"], [2, "1/4"], [3, "1/4"]]
    assert (document["unresolved"], document["open"]) == ("0", "0")
    chart = ruleproof("odds", "ridgeline/read-omens").stdout
    assert "█" in chart
    assert "mean 1.75 (7/4)" in chart


@pytest.mark.parametrize(
    "args",
    [
        ["run", "ridgeline/shot"],
        ["run", "ridge/shoot"],
        ["run", "ridgeline/shoot", "--dice", "1"],
        ["run", "ridgeline/shoot", "--edition", "spring"],
        ["odds", "ridgeline/shoot", "--given", "shots=500"],
        ["odds", "ridgeline/shoot", "--given", "traits=[steady"],
        ["odds", "ridgeline/shoot", "--of", "hits >"],
        ["check", "--content", "nowhere"],
    ],
)
def test_a_refusal_exits_1_and_is_still_one_json_document(ruleproof, args):
    result = ruleproof(*args, "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["problems"]
    assert ruleproof(*args).exit_code == 1


@pytest.mark.parametrize(
    "args",
    [
        ["chek"],
        ["run", "shoot"],
        ["run", "ridgeline/shoot", "--given", "shots"],
        ["run", "a/b", "--dice", "1", "--seed", "1"],
    ],
)
def test_a_wrong_command_line_exits_2(ruleproof, args):
    assert ruleproof(*args).exit_code == 2
    assert json.loads(ruleproof(*args, "--json").stdout)["problems"][0]["code"] == "usage"
