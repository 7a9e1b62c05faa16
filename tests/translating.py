"""Edits to the translated fixture, made as an editor or a translator would make them."""

import shutil
from pathlib import Path

from click.testing import CliRunner

from site_builder.cli import main

FIXTURE = Path(__file__).parent / "fixtures/translated"
PO, RULES = "duel/translations/de.po", "duel/rules.yaml"


def copy(to):
    return Path(shutil.copytree(FIXTURE, to))


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def line_of(file, words):
    return next(at for at, line in enumerate(file.read_text("utf-8").split("\n"), 1) if words in line)


def ruleproof(*args):
    return CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)
