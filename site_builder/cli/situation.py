"""The arguments that `run` and `odds` share: which procedure, in which edition, given what."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

import engine
from engine import nodes
from site_builder.cli import options

Command = TypeVar("Command", bound=Callable[..., Any])


def arguments(command: Command) -> Command:
    for decorate in (
        options.as_json,
        options.content,
        click.option("--edition", metavar="ID", help="Use the rules of an earlier edition."),
        click.option(
            "--given-file",
            type=click.Path(exists=True, dir_okay=False, path_type=Path),
            help="Read inputs from a YAML or JSON file. --given overrides them.",
        ),
        click.option(
            "--given", multiple=True, metavar="NAME=VALUE", help="Set an input. Repeat this for each input."
        ),
        click.argument("target", metavar="GAME/PROCEDURE"),
    ):
        command = decorate(command)
    return command


def _sound(read: tuple[nodes.Node | None, list[engine.Problem]]) -> nodes.Node | None:
    node, problems = read
    if problems:
        raise engine.RuleproofError(*problems)
    return node


def situation(
    target: str, given: tuple[str, ...], given_file: Path | None, edition: str | None, content: Path
) -> tuple[engine.Game, str, dict[Any, Any]]:
    game, slash, procedure = target.partition("/")
    if not (game and slash and procedure):
        raise click.BadParameter(
            "Write the game and the procedure, as in my-game/shoot.", param_hint="GAME/PROCEDURE"
        )
    inputs: dict[Any, Any] = {}
    if given_file and (written := _sound(engine.read_yaml(given_file))) is not None:
        if not isinstance(written, nodes.Fields):
            raise engine.refusal(
                "bad-value", "Write the inputs as `name: value`, one to a line.", written.place
            )
        inputs |= written
    named = set()
    for pair in given:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not (name and equals) or name in named:
            raise click.BadParameter(
                f"Write each input once, as name=value, not `{pair}`.", param_hint="--given"
            )
        named.add(name)
        inputs[name] = (
            _sound(engine.parse_yaml(value, f"--given {name}")) if value[:1] in ("[", "{") else value
        )
    return engine.load(content).game(game, edition), procedure, inputs
