"""What each further language adds to a build, beside what the first costs."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import engine
from benchmarks.rulebook import generate
from benchmarks.scale import RULEPROOF, Cost, measure, ratio
from benchmarks.tables import Figure, Table
from engine.content.translations.po_file import read_po, write_po

_CONTENT = Path(__file__).parents[1] / "content"
_RULES = 1_000
_LANGUAGES = ("de", "fr", "es")


def translate(content: Path, language: str) -> None:
    """Every text gets a translation. One with digits stays as it is, since their marks vary."""
    for prover in engine.load(content).provers.values():
        file, text = engine.updated_translation(prover, language)
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8")
        header, *texts = read_po(file)
        done = (replace(each, string=each.id + " ü" * (not re.search(r"\d", each.id))) for each in texts)
        file.write_text(write_po([header, *done]), encoding="utf-8")


def _figures(name: str, content: Path, rounds: int) -> Iterator[Figure]:
    out = content.parent / "site"

    def build() -> Cost:
        return measure(rounds, *RULEPROOF, "build", "--content", content, "--out", out, out=out)

    first = build()
    translate(content, _LANGUAGES[0])
    second = build()
    for language in _LANGUAGES[1:]:
        translate(content, language)
    every, later = build(), len(_LANGUAGES) - 1
    yield ratio(f"{name}: time for the second", second.seconds - first.seconds, first.seconds, 1)
    yield ratio(
        f"{name}: time for each later one", (every.seconds - second.seconds) / later, first.seconds, 1
    )


def tables(rounds: int) -> Iterator[Table]:
    with tempfile.TemporaryDirectory() as scratch:
        ours = Path(scratch, "ours", "content")
        shutil.copytree(_CONTENT, ours, ignore=shutil.ignore_patterns("translations"))
        books = {
            "this project's games": ours,
            f"{_RULES:,} rules": generate(Path(scratch, "generated", "content"), _RULES),
        }
        figures = [
            each for name, content in books.items() for each in _figures(name, content, min(rounds, 2))
        ]
    yield Table("`build`, for each further language", ("it adds", "the first takes", "ratio"), figures)
