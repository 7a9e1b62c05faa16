"""`ruleproof answer`."""

from pathlib import Path

import click

from site_builder.cli import options, terminal
from site_builder.questions.issue import read_issue
from site_builder.questions.ruling import add_ruling


@click.command("answer")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--judge", metavar="NAME", help="Who answered. On GitHub, this user counts as a maintainer.")
@options.content
@options.as_json
def command(file: Path, judge: str | None, content: Path, as_json: bool) -> None:
    """Turn a reader's answered question into a FAQ. FILE is the saved issue or email."""
    id_, files = add_ruling(read_issue(file, judge), content)
    if as_json:
        terminal.print_json({"ok": True, "id": id_, "files": list(map(str, files))})
    else:
        terminal.say(f"Added the FAQ {id_} to {files[0]}. Now run `ruleproof check`.")
