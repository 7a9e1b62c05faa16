"""`ruleproof schema`."""

import click

import engine
from site_builder.cli import options, terminal


@click.command("schema")
@options.content
@options.as_json
def command(**_: object) -> None:
    """Print the JSON Schema, which lets a text editor suggest keys. It is the same for all content."""
    terminal.print_json(engine.json_schema())
