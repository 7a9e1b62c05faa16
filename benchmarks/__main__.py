"""Prints each group of figures as a Markdown table, and exits with 1 if one misses its target."""

import os
import platform
import sys
from importlib import import_module

import click

GROUPS = ("odds", "calculators", "dragging", "scale", "coverage", "editing", "cards", "languages")
"""Each is a module here, whose `tables(rounds)` yields `Table`s."""


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(GROUPS))
@click.option("--rounds", default=5, type=click.IntRange(1), help="Each figure is the best of this many.")
def main(groups: tuple[str, ...], rounds: int) -> None:
    """Measure GROUPS, or else all of them."""
    click.echo(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    missed: list[str] = []
    for group in groups or GROUPS:
        for table in import_module(f"benchmarks.{group}").tables(rounds):
            click.echo(f"\n{table}")
            missed += table.missed
    for name in missed:
        click.echo(f"Missed its target: {name}", err=True)
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
