import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from engine.content.models.schema import json_schema

ROOT = Path(__file__).parents[4]
FOLDERS = ("tests/fixtures/sample", "tests/fixtures/cases", "benchmarks/content", "content")
FILES = sorted(file for folder in FOLDERS for file in (ROOT / folder).rglob("*.yaml"))
SCHEMA = json_schema()


def faults(text):
    """As a text editor sees a file: with YAML's guess at each scalar, and dates as text."""
    document = json.loads(json.dumps(YAML(typ="safe", pure=True).load(text), default=str))
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(document)]


def test_it_is_a_schema_with_help_on_every_key():
    Draft7Validator.check_schema(json.loads(json.dumps(SCHEMA)))
    for name, definition in SCHEMA["$defs"].items():
        assert "place" not in definition["properties"]
        for key, field in definition["properties"].items():
            assert field["description"].endswith("."), (name, key)


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_real_files_are_valid(file):
    assert faults(file.read_text("utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        "{format: 2, title: G}",
        "{format: 1, title: G, rules: []}",
        "{intro: No title}",
        "{title: T, rules: [{id: r, title: R, text: T, chnages: []}]}",
        "{title: T, rules: [{id: r, text: T}]}",
        "{title: T, rules: [{id: r, title: R, text: T, status: home}]}",
        "{title: T, rules: [{id: r, title: R, text: T, revisions: [{edition: e, answer: A}]}]}",
        "{title: T, rules: [{id: r, title: R, text: T, revisions: [{text: A}]}]}",
        "{title: T, examples: [{run: p, never: x}]}",
    ],
)
def test_mistakes_are_invalid(text):
    assert faults(text) != []
