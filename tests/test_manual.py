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
