"""Follows a page of the manual as its reader would.

A block with `title="path"` is a file to write. In a `console` block, each `$ ruleproof` line is run,
and must print what follows it, where `...` stands for anything. A `python` block is run.
"""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner
from markdown_it import MarkdownIt

from site_builder.cli import main

DOCS = Path(__file__).parents[1] / "docs"


def blocks(page):
    return [token for token in MarkdownIt().parse(page.read_text(encoding="utf-8")) if token.type == "fence"]


def run_console(text):
    for command, expected in re.findall(r"(?ms)^\$ ([^\n]*)\n(.*?)(?=^\$ |\Z)", text):
        program, *args = shlex.split(command)
        assert program == "ruleproof"
        output = CliRunner().invoke(main, args, catch_exceptions=False).stdout.strip()
        pattern = ".*".join(re.escape(part.strip("\n")) for part in expected.strip().split("..."))
        assert re.fullmatch(pattern, output, re.S), f"$ {command}\n{output}"


def follow(page):
    """Works in the current folder."""
    for block in blocks(page):
        language, _, rest = block.info.partition(" ")
        if title := re.fullmatch(r'title="(.+)"', rest):
            Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(title[1]).write_text(block.content, encoding="utf-8")
        elif language == "console":
            run_console(block.content)
        else:
            assert language == "python", f"{page.name} has a `{block.info}` block that nothing runs"
            exec(block.content, {})
