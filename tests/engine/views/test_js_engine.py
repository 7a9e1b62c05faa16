"""The JavaScript engine that runs the views."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from engine import messages, trace, views

STEPS = [trace.TraceStep("open", 0, None)]


def test_it_speaks_the_current_language():
    german = messages.Catalogue("de", {"The rules do not say": ["Die Regeln schweigen"]})
    with messages.using(german):
        assert views.trace_lines(STEPS) == [(True, "Die Regeln schweigen")]
    assert views.trace_lines(STEPS) == [(True, "The rules do not say")]


def test_any_thread_may_use_it():
    expected = views.trace_lines(STEPS)
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(views.trace_lines, [STEPS] * 4)) == [expected] * 4


def test_any_text_comes_back_as_it_went_in():
    words = "a\0b \u2028 🎲 </script> {n} `${x}` \\"
    assert views.trace_lines([trace.TraceStep("verdict", 0, None, words)]) == [(True, words)]


@pytest.mark.slow
def test_a_check_that_passes_does_not_start_it():
    content = Path(__file__).parents[2] / "fixtures/proving"
    script = (
        "import atexit, sys; atexit.register(lambda: print('quickjs' in sys.modules))\n"
        f"from site_builder.cli import main; main(['check', '--content', {str(content)!r}])"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "checks passed" in output
    assert output.endswith("False\n")
