import ast
import re

import pytest

import engine
from tests.manual import DOCS, follow

ROOT = DOCS.parent


@pytest.mark.parametrize("page", ["tutorial.md", "format.md", "boards.md", "commands.md"])
def test_a_page_can_be_followed_to_a_sound_rulebook(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    follow(DOCS / page)
    report = engine.check("content")
    assert [str(each) for each in report.problems] == []
    assert report.checks


def test_every_link_leads_to_a_file_and_the_readme_lists_every_page():
    links = {
        (page, (page.parent / target).resolve())
        for page in [ROOT / "README.md", *DOCS.glob("*.md")]
        for target in re.findall(
            r"\]\((?!http|#)([^)#]+)", re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
        )
    }
    assert [(page.name, target) for page, target in links if not target.exists()] == []
    assert set(DOCS.glob("*.md")) <= {target for page, target in links if page.name == "README.md"}


def test_every_public_name_is_in_the_manual():
    manual = (DOCS / "commands.md").read_text("utf-8")
    assert [name for name in engine.__all__ if not re.search(rf"\| `{name}\b", manual)] == []


def raised_codes():
    """A code is the first text, in kebab case, of a call that makes a problem."""
    makers = {
        "refusal",
        "Problem",
        "EvaluationError",
        "Mismatch",
        "_Unreadable",
        "error",
        "warning",
        "unknown",
    }
    for file in [*ROOT.glob("engine/**/*.py"), *ROOT.glob("site_builder/**/*.py")]:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in makers:
                texts = (arg.value for arg in node.args if isinstance(arg, ast.Constant))
                yield from [text for text in texts if re.fullmatch(r"[a-z]+(-[a-z]+)*", str(text))][:1]


def test_each_problem_code_has_an_entry_and_each_entry_a_code():
    listed = {"limit", *re.findall(r"(?m)^\| `([a-z-]+)` \|", (DOCS / "problems.md").read_text("utf-8"))}
    assert set(raised_codes()) - listed <= {"warning", "model", "terrain"}  # A severity, and kinds of piece.
    source = "".join(
        file.read_text("utf-8") for top in ("engine", "site_builder") for file in (ROOT / top).rglob("*.py")
    )
    by_kind = {"unknown-rule", "unknown-procedure", "unknown-preset"}
    assert {code for code in listed if f'"{code}"' not in source} <= by_kind


def test_the_manual_states_every_limit_as_it_is():
    rows = re.findall(r"(?m)^\| ([\d,]+) \|.*`([A-Z_]+)` \|$", (DOCS / "problems.md").read_text("utf-8"))
    stated = {name: int(number.replace(",", "")) for number, name in rows}
    assert stated == {name: value for name, value in vars(engine.limits).items() if name.isupper()}
