"""The format's own corpus, whose expected values were worked out independently of the engine."""

from pathlib import Path

import pytest

import engine

ROOT = Path(__file__).parents[2]
CORPORA = [
    "tests/fixtures/sample",
    "tests/fixtures/cases",
    "tests/fixtures/conformance",
    "tests/fixtures/odds",
    "benchmarks/content",
]


@pytest.mark.parametrize("folder", CORPORA)
def test_every_example_holds_with_no_warning(folder):
    report = engine.check(ROOT / folder)
    assert [str(problem) for problem in report.problems if not problem.advisory] == []
    assert report.checks
    assert all(check.passed for check in report.checks)
