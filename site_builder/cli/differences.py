"""Prints a situation that two versions of the rules answer differently."""

import json
import re
from typing import TYPE_CHECKING

from site_builder.cli import terminal

if TYPE_CHECKING:
    from engine import Difference


def example_lines(difference: "Difference") -> list[str]:
    """The situation as YAML, to paste into an example."""
    lines = [f"run: {difference.procedure}", f"given: {difference.words}"]
    for key, script in (("dice", difference.dice), ("choices", difference.choices)):
        if script:
            items = (each if re.fullmatch(r"[\w ./-]+", each) else json.dumps(each) for each in script)
            lines.append(f"{key}: [{', '.join(items)}]")
    return lines


def print_difference(difference: "Difference", names: tuple[str, str], indent: str) -> None:
    for line in example_lines(difference):
        terminal.say(indent + line)
    width = max(map(len, names))
    for name, answer in zip(names, (difference.before, difference.after), strict=True):
        terminal.say(f"{indent}# {name:<{width}}  {answer.words}", fg="cyan")
