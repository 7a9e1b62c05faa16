"""`ruleproof run`."""

from typing import Any

import click

from engine.language.wording import format_literal
from site_builder.cli import situation, terminal


@click.command("run")
@situation.arguments
@click.option("--dice", metavar="1,2,3", help="Use these dice. List each whole roll, then its re-rolls.")
@click.option("--seed", type=int, help="Any number. The same number gives the same random dice.")
@click.option(
    "--choose", multiple=True, metavar="CHOICE", help="Make a decision. Repeat this for each one, in order."
)
def command(dice: str | None, seed: int | None, choose: tuple[str, ...], as_json: bool, **which: Any) -> None:
    """Run a procedure once, and explain each step."""
    if dice is not None and seed is not None:
        raise click.UsageError("Give --dice or --seed, not both.")
    game, procedure, given = situation.situation(**which)
    faces = None if dice is None else [f.strip() for f in dice.split("," if "," in dice else " ") if f]
    replay = game.run(procedure, given, faces, choices=choose or None, seed=seed)
    if as_json:
        terminal.print_json(replay.as_json())
        return
    terminal.print_trace(replay.trace)
    terminal.say()
    if replay.open:
        terminal.say(f"Open: the rules do not say. See `{replay.open}`.", fg="yellow", bold=True)
    if replay.verdict:
        terminal.say(replay.verdict, bold=True)
    for name, value in replay.plain_outputs.items():
        terminal.say(f"{name}: {format_literal(value)}", bold=True)
    terminal.note_assumed(replay.assumed, "Use --choose to make another.")
    if dice is None and replay.dice:
        terminal.say(f"To repeat it: --dice {','.join(map(str, replay.dice))}", dim=True)
