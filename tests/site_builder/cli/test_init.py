import json
import subprocess
from pathlib import Path
from types import SimpleNamespace

import jsonschema
import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

from site_builder import starter
from site_builder.cli import main

ROOT = Path(__file__).parents[3]
ADDRESS = "https://example.org/ruleproof.git@v1"


def ruleproof(*args):
    return CliRunner().invoke(main, args, catch_exceptions=False)


def test_a_new_rulebook_checks_tests_and_builds_at_once(pytester):
    assert ruleproof("init", ".").exit_code == 0
    assert ruleproof("check", "--strict").exit_code == 0
    pytester.runpytest().assert_outcomes(passed=5)
    assert ruleproof("build", "--strict").exit_code == 0
    assert "target-in-cover" in (pytester.path / "site/api/skirmish.json").read_text()


def test_each_file_names_a_schema_that_accepts_it(tmp_path):
    ruleproof("init", str(tmp_path))
    files = list(tmp_path.glob("content/*/*.yaml"))
    assert len(files) == 3
    for file in files:
        schema = file.parent / file.read_text().splitlines()[0].partition("$schema=")[2]
        assert json.loads(schema.read_text()) == json.loads(ruleproof("schema").stdout)
        jsonschema.validate(YAML().load(file), json.loads(schema.read_text()))


def installed_from(folder):
    action = YAML().load(folder / ".github/actions/ruleproof/action.yml")
    return action["runs"]["steps"][-1]["env"]["SOURCE"]


def test_the_workflows_pass_actionlint_and_need_nothing_that_a_fork_lacks(tmp_path):
    ruleproof("init", str(tmp_path), "--install-from", ADDRESS)
    assert installed_from(tmp_path) == f"git+{ADDRESS}"
    written = list(tmp_path.glob(".github/workflows/*"))
    assert not [each for each in written if "vars." in each.read_text() or "secrets." in each.read_text()]
    linted = subprocess.run(
        ["actionlint", *written, *ROOT.glob(".github/workflows/*")], capture_output=True, text=True
    )
    assert linted.returncode == 0, linted.stdout


def test_this_repository_uses_the_same_workflows_and_forms():
    written = {name: text for name, text in starter.files(".").items() if name.startswith(".github/")}
    assert len(written) == 5
    assert {name: (ROOT / name).read_text("utf-8") for name in written} == written


@pytest.mark.parametrize("given", ["git@example.org:a/b.git@v1", "git+ssh://git@example.org:22/a/b.git@v1"])
def test_an_address_that_needs_a_key_becomes_one_that_does_not(tmp_path, given):
    assert (
        "git+https://example.org/a/b.git@v1"
        in ruleproof("init", str(tmp_path), "--install-from", given).stdout
    )
    assert installed_from(tmp_path) == "git+https://example.org/a/b.git@v1"


@pytest.mark.parametrize(
    ("how", "source"),
    [
        ({"url": "https://example.org/b.git", "vcs_info": {"commit_id": "ab12"}}, "b.git@ab12"),
        ({"dir_info": {}}, "clone.git"),
        ({"url": "https://example.org/b.whl", "archive_info": {}}, None),
    ],
)
def test_the_default_source_is_where_this_copy_came_from(tmp_path, monkeypatch, how, source):
    for args in (["init"], ["remote", "add", "origin", "https://me:token@example.org/clone.git"]):
        subprocess.run(["git", *args], cwd=tmp_path, check=True, capture_output=True)
    record = SimpleNamespace(read_text=lambda _: json.dumps({"url": tmp_path.as_uri(), **how}))
    monkeypatch.setattr("site_builder.starter.source.distribution", lambda _: record)
    printed = ruleproof("init", str(tmp_path / "new")).stdout
    assert installed_from(tmp_path / "new") == (f"git+https://example.org/{source}" if source else "")
    assert ("need Ruleproof's git address" in printed) == (not source)


def test_it_overwrites_nothing(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert ruleproof("init", str(tmp_path)).exit_code == 0
    (tmp_path / "mkdocs.yml").write_text("mine")
    assert ruleproof("init", str(tmp_path)).exit_code == 1
    assert (tmp_path / "README.md").read_text() == (tmp_path / "mkdocs.yml").read_text() == "mine"


def test_an_address_that_would_break_the_workflow_is_refused(tmp_path):
    assert ruleproof("init", str(tmp_path), "--install-from", "https://example.org/' }}").exit_code == 2
    assert list(tmp_path.iterdir()) == []
