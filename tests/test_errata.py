"""Follows docs/errata.md in a real git repository."""

import json
import os
import re
import shlex
import subprocess
from pathlib import Path

from tests.manual import DOCS, blocks, follow, run_console


def patch(file, block):
    lines = block.splitlines(keepends=True)
    before, after = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    text = file.read_text("utf-8")
    assert text.count(before) == 1, before
    file.write_text(text.replace(before, after), "utf-8")


def type_in(block):
    for step in re.split(r"(?m)^(?=\$ )", block)[1:]:
        program, *args = shlex.split(step.splitlines()[0][2:])
        if program == "cd":
            os.chdir(*args)
        elif program == "git":
            subprocess.run([program, *args], check=True, capture_output=True)
        else:
            run_console(step)


def test_an_editor_can_follow_the_page_to_a_published_erratum(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    (tmp_path / "gitconfig").write_text("[user]\nname = Editor\nemail = editor@example.org\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    for block in blocks(DOCS / "errata.md"):
        language, _, title = block.info.partition(" title=")
        if language == "console":
            type_in(block.content)
        elif language == "diff":
            patch(Path(title.strip('"')), block.content)
        else:
            Path(title.strip('"')).write_text(block.content, "utf-8")

    def page(address):
        return Path("site", address, "index.html").read_text("utf-8")

    assert "Cover was too weak." in page("games/skirmish/cover")
    assert "2</ins>" in page("games/skirmish/cover")
    assert "An answer that this changed" in page("games/skirmish/cover")
    assert "Superseded" in page("games/skirmish/cover-twice")
    assert "cover-once" in page("games/skirmish/cover-twice")
    assert "hedges-as-cover" in page("games/skirmish/hedges")
    for news in (page("new"), Path("site/feed.xml").read_text("utf-8")):
        assert "Spring errata" in news
        assert "Does cover count more than once?" in news
    assert "cover-once" in {
        each["id"] for each in json.loads(Path("site/api/skirmish.json").read_bytes())["entries"]
    }


def test_the_page_on_coverage_can_be_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow(DOCS / "coverage.md")
    assert Path("content/duel/more.yaml").exists()
