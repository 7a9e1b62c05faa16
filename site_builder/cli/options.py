"""Options that several commands share."""

from contextlib import suppress
from pathlib import Path

import click

from site_builder.cli import terminal


def _settled(_context: click.Context, _option: click.Parameter, folder: Path) -> Path:
    """No command starts on a game that an import has half written."""
    with suppress(OSError):  # The journal then stays, and reading the folder reports it.
        if any(folder.glob(".?*.import")):
            from site_builder.importing.writing.transaction import settle

            for game in settle(folder):
                message = f"An import into `{game}` was stopped part-way, so its files were put back."
                terminal.say(f"{message} Run the import again.", err=True)
    return folder


content = click.option(
    "--content",
    type=click.Path(path_type=Path),
    default="content",
    metavar="DIR",
    show_default=True,
    callback=_settled,
    help="The folder of games.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print only JSON, for a program to read.")
strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
