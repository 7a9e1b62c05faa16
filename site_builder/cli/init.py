"""`ruleproof init`."""

import shlex
from pathlib import Path

import click

from site_builder import starter
from site_builder.cli import options, terminal
from site_builder.starter.source import own_source, pip_source


def _source(_context: click.Context, _option: click.Parameter, address: str | None) -> str:
    try:
        return own_source() if address is None else pip_source(address)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--install-from",
    "source",
    metavar="GIT-ADDRESS",
    callback=_source,
    help="Where the GitHub workflow gets Ruleproof. The default is where this copy came from.",
)
@options.content
@options.as_json
def command(folder: Path, source: str, content: Path, as_json: bool) -> None:
    """Start a rulebook in DIR, with a small game to edit and the files that publish it."""
    if content != Path("content"):
        raise click.BadParameter("A new rulebook keeps its games in DIR/content.", param_hint="--content")
    written, kept = starter.start(folder, source)
    if as_json:
        terminal.print_json({"ok": True, "written": written, "kept": kept})
        return
    for name in written:
        terminal.say(f"wrote {folder / name}")
    for name in kept:
        terminal.say(f"kept your own {folder / name}", fg="yellow")
    if source:
        terminal.say(f"\nThe GitHub workflows install {source}, which anyone must be able to read.")
    else:
        terminal.say(
            "\nThe GitHub workflows need Ruleproof's git address. Write git+ADDRESS after SOURCE in "
            ".github/actions/ruleproof/action.yml, or give --install-from next time.",
            fg="yellow",
        )
    terminal.say(f"\nNext:\n  cd {shlex.quote(str(folder))}\n  ruleproof serve", bold=True)
