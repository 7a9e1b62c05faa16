"""Options that several commands share."""

from pathlib import Path

import click

content = click.option(
    "--content",
    type=click.Path(path_type=Path),
    default="content",
    metavar="DIR",
    show_default=True,
    help="The folder of games.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print only JSON, for a program to read.")
strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
