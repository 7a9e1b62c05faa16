"""Installed outside the checkout, Ruleproof builds any content folder."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
NEEDED = ["engine", "ruleproof", "site_builder", "pyproject.toml", "README.md", "LICENSE", ".gitignore"]


def run(*command, **more):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("repository")
    for name in NEEDED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run(
        "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-qm", "All", cwd=folder
    )
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.slow
def test_it_builds_a_site_once_installed(source, repository, sample, tmp_path):
    pip, target = (sys.executable, "-m", "pip"), tmp_path / "installed"
    wanted = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, repository)
        (wanted,) = tmp_path.glob("*.whl")
    run(*pip, "install", "--no-deps", "--no-build-isolation", "--target", target, wanted)
    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(target)}}
    for package in ("engine", "ruleproof"):
        found = run(sys.executable, "-c", f"import {package}; print({package}.__file__)", **outside)
        assert found.startswith(str(target))

    run(sys.executable, target / "bin" / "ruleproof", "build", "--strict", **outside)
    assert "Rolling to hit" in (tmp_path / "site/games/ridgeline/to-hit/index.html").read_text("utf-8")
    assert list((tmp_path / "site").rglob("*.js"))
    run(sys.executable, target / "bin" / "ruleproof", "translate", "fr", "--site", **outside)
    assert "Ruleproof has: Fermer" in (tmp_path / "translations/fr.po").read_text("utf-8")
    run(sys.executable, target / "bin" / "ruleproof", "init", "new", **outside)
    run(
        sys.executable,
        target / "bin" / "ruleproof",
        "check",
        "--strict",
        "--content",
        "new/content",
        **outside,
    )


@pytest.mark.slow
def test_it_works_with_the_lowest_version_of_every_dependency(repository, tmp_path):
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert all(">=" in each for each in declared)
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    commands = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    lowest = [each.replace(">=", "==") for each in declared]
    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": ""}}
    install = ("--python", tmp_path / "venv", "install", "--no-compile", repository, *lowest)
    run(sys.executable, "-m", "pip", *install, **outside)
    (tmp_path / "faq.csv").write_bytes("Question,Answer\nCzy mogę strzelać?,Tak\n".encode("cp1250"))
    for command in ("init .", "schema", "import faq.csv --game skirmish", "build --strict"):
        run(commands / "ruleproof", *command.split(), **outside)
    assert "mogę" in (tmp_path / "site/api/skirmish.json").read_text("utf-8")
