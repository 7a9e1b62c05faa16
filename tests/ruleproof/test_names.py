import subprocess
import sys

import pytest

import engine
import ruleproof

PUBLIC = {"Game", "Odds", "Problem", "Replay", "Report", "Rulebook", "RuleproofError", "check", "load"}


def test_both_packages_give_the_public_names():
    assert set(ruleproof.__all__) == PUBLIC
    assert all(getattr(ruleproof, name) is getattr(engine, name) for name in PUBLIC)


def test_what_is_lent_to_the_site_is_not_public():
    assert engine.read_text
    with pytest.raises(AttributeError, match="read_text"):
        _ = ruleproof.read_text


@pytest.mark.parametrize("arguments", [["--help"], ["check", "--help"], ["serve", "--help"]])
def test_help_loads_no_large_library(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "site_builder.cli", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split()[-1] for line in imports.splitlines()}
    assert "click" in loaded
    assert not loaded & {"pydantic", "mkdocs", "chardet", "watchdog"}
