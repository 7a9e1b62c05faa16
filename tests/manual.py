"""Follows a page of the manual as its reader would. docs/writing-the-manual.md lists the kinds of block."""

import os
import re
import shlex
import subprocess
from pathlib import Path

from click.testing import CliRunner
from markdown_it import MarkdownIt

from site_builder.cli import main

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = sorted(DOCS.rglob("*.md"))


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def runnable_blocks(page):
    return [token for token in tokens(page) if token.type == "fence" and token.info not in ("sh", "text")]


def run_console(text):
    for command, expected in re.findall(r"(?ms)^\$ ([^\n]*)\n(.*?)(?=^\$ |\Z)", text):
        match shlex.split(command):
            case ["ruleproof", *args]:
                output = CliRunner().invoke(main, args, catch_exceptions=False).stdout.strip()
                pattern = ".*".join(re.escape(part.strip("\n")) for part in expected.strip().split("..."))
                assert re.fullmatch(pattern, output, re.S), f"$ {command}\n{output}"
            case ["cd", folder]:
                os.chdir(folder)
            case ["git", *args]:
                subprocess.run(["git", *args], check=True, capture_output=True)
            case _:
                raise AssertionError(f"Nothing runs `{command}`")


def patch(file, diff):
    lines = diff.splitlines(keepends=True)
    before, after = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    text = file.read_text("utf-8")
    assert text.count(before) == 1, before
    file.write_text(text.replace(before, after), "utf-8")


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")


def follow(page):
    """Works in the current folder."""
    for block in runnable_blocks(page):
        first_line, _, rest = block.content.partition("\n")
        match block.info.split(), first_line.split():
            case ["console"], ["$", *_]:
                run_console(block.content)
            case ["python"], _:
                exec(block.content, {})
            case ["yaml"], ["#", path]:
                write(Path(path), block.content)
            case ["yaml"], ["#", "Ruleproof", "writes", path]:
                assert Path(path).read_text("utf-8") == rest
            case ["diff"], ["#", path]:
                patch(Path(path), rest)
            case ["text", path], _:
                write(Path(path), block.content)
            case _:
                raise AssertionError(f"{page.name}:{block.map[0] + 1} has a block that nothing runs")
