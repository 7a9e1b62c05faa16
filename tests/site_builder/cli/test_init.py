import json
import subprocess
from pathlib import Path

import jsonschema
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
    pytester.runpytest().assert_outcomes(passed=4)
    assert ruleproof("build", "--strict").exit_code == 0
    assert "target-in-cover" in (pytester.path / "site/api/skirmish.json").read_text()


def test_each_file_names_a_schema_that_accepts_it(tmp_path):
    ruleproof("init", str(tmp_path))
    files = list(tmp_path.glob("content/*/*.yaml"))
    assert len(files) == 2
    for file in files:
        schema = file.parent / file.read_text().splitlines()[0].partition("$schema=")[2]
        assert json.loads(schema.read_text()) == json.loads(ruleproof("schema").stdout)
        jsonschema.validate(YAML().load(file), json.loads(schema.read_text()))


def test_the_workflows_pass_actionlint(tmp_path):
    ruleproof("init", str(tmp_path), "--install-from", ADDRESS)
    written = tmp_path / ".github/workflows/rules.yml"
    assert f"'git+{ADDRESS}'" in written.read_text()
    linted = subprocess.run(
        ["actionlint", written, *ROOT.glob(".github/workflows/*")], capture_output=True, text=True
    )
    assert linted.returncode == 0, linted.stdout


def test_this_repository_uses_the_same_workflow():
    assert (ROOT / ".github/workflows/rules.yml").read_text() == starter.workflow(".")


def test_it_overwrites_nothing(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert ruleproof("init", str(tmp_path)).exit_code == 0
    (tmp_path / "mkdocs.yml").write_text("mine")
    assert ruleproof("init", str(tmp_path)).exit_code == 1
    assert (tmp_path / "README.md").read_text() == (tmp_path / "mkdocs.yml").read_text() == "mine"


def test_an_address_that_would_break_the_workflow_is_refused(tmp_path):
    assert ruleproof("init", str(tmp_path), "--install-from", "https://example.org/' }}").exit_code == 2
    assert list(tmp_path.iterdir()) == []
