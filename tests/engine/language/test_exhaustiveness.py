"""A new kind of step or term cannot be forgotten: the type checker names each place that must follow."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]

# For each file, the start of its union, and what that becomes.
ADDITIONS = {
    "content/models/logic.py": ("StepKind: TypeAlias = Literal[", '{}"NewWrittenStep",'),
    "language/ir/program.py": ("Step: TypeAlias = ", "class NewStep(StepBase): ...\n{}NewStep | "),
    "language/plan/steps.py": ("Step: TypeAlias = ", "class NewPlanStep(StepBase): ...\n{}NewPlanStep | "),
    "language/ir/terms.py": ("Term: TypeAlias = ", "class NewTerm:\n    type: Type\n{}NewTerm | "),
}
MUST_FOLLOW = {
    "NewWrittenStep": {"steps/step_compiler.py", "wording/outline.py"},
    "NewStep": {"plan/lower.py", "replay/interpreter.py", "exploring/explorer.py"},
    "NewPlanStep": {"odds/actions.py", "browser/plan_codegen.py"},
    "NewTerm": {
        *("ir/terms.py", "plan/terms.py", "plan/effects.py", "steps/trigger_effects.py"),
        *("runtime/python_codegen.py", "browser/js_codegen.py"),
    },
}


@pytest.mark.slow
def test_mypy_names_each_file_that_a_new_kind_must_reach(tmp_path):
    command = [sys.executable, "-m", "mypy", "--cache-dir", ".mypy_cache/new-kinds", "-p", "engine"]
    for file, (start, added) in ADDITIONS.items():
        source, shadow = Path("engine", file), tmp_path / Path(file).name
        text = (ROOT / source).read_text(encoding="utf-8")
        shadow.write_text(text.replace(f"\n{start}", f"\n{added.format(start)}"), encoding="utf-8")
        command += ["--shadow-file", source, shadow]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout
    named = {kind: set() for kind in MUST_FOLLOW}
    for file, kind in re.findall(
        r"^(\S+):\d+: error: (?:Match|.*assert_never).*?\b(New\w+)", printed, re.MULTILINE
    ):
        named[kind].add("/".join(Path(file).parts[-2:]))
    assert named == MUST_FOLLOW
