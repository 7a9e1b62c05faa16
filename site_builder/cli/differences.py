"""Prints a situation that two versions of the rules answer differently."""

from typing import TYPE_CHECKING

from site_builder.changes.wording import example_lines
from site_builder.cli import terminal

if TYPE_CHECKING:
    from engine import Difference


def print_difference(difference: "Difference", names: tuple[str, str], indent: str) -> None:
    for line in example_lines(difference):
        terminal.say(indent + line)
    width = max(map(len, names))
    for name, answer in zip(names, (difference.before, difference.after), strict=True):
        terminal.say(f"{indent}# {name:<{width}}  {answer.words}", fg="cyan")
