"""`ruleproof odds`."""

import sys
from fractions import Fraction
from typing import Any

import click

from engine import Odds
from engine.language.wording import format_literal
from site_builder.cli import situation, terminal

_BAR, _SHORT = 32, 10**9
_TOO_SMALL_TO_LIST, _ROWS = Fraction(1, 20_000), 30


def _percent(chance: Fraction) -> str:
    """Only what is impossible or certain is written as 0% or 100%."""
    if chance.denominator == 1:
        return f"{chance * 100}%"
    return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text := f"{float(chance):.2%}", text)


def _print_chart(found: Odds, labels: list[str]) -> None:
    numeric = all(isinstance(value, int | Fraction) and not isinstance(value, bool) for value in found)
    width, tallest = max(map(len, labels), default=0), max(found.values(), default=1)
    terminal.say(f"{'':>{width}}  {'exactly':>8}{f'''  {'at least':>8}''' if numeric else ''}", dim=True)
    block = "█" if "█".encode(sys.stdout.encoding, "ignore") else "#"
    at_least, unlisted = sum(found.values(), Fraction()), 0
    for label, chance in zip(labels, found.values(), strict=True):
        if len(found) > _ROWS and chance < _TOO_SMALL_TO_LIST <= tallest:
            unlisted += 1
        else:
            bar = block * round(_BAR * chance / tallest)
            tail = f"  {_percent(at_least):>8}" if numeric else ""
            exact = chance if chance.denominator < _SHORT else ""
            terminal.say(f"{label:>{width}}  {_percent(chance):>8}{tail}  {bar:<{_BAR}}  {exact}".rstrip())
        at_least -= chance
    if unlisted:
        terminal.say(f"Each of {unlisted:,} more values is under 0.005%; --json lists them.", dim=True)
    if numeric and found and not found.open and found.unresolved < 1e-12:
        mean = sum((value * chance for value, chance in found.items()), Fraction())
        terminal.say(
            f"mean {float(mean):.6g}{f' ({mean})' if 1 < mean.denominator < _SHORT else ''}", bold=True
        )
    for rule, chance in found.open_at.items():
        terminal.say(f"open at `{rule}`: {_percent(chance)}", fg="yellow")
    if found.unresolved:
        terminal.say(f"unresolved, in a loop that had not ended: {_percent(found.unresolved)}", fg="yellow")


@click.command("odds")
@situation.arguments
@click.option(
    "--of",
    metavar="EXPR",
    help="What you want the odds of, such as 'hits >= 2'. The default is the last output.",
)
def command(of: str | None, as_json: bool, **which: Any) -> None:
    """Work out a procedure's exact odds."""
    game, procedure, given = situation.situation(**which)
    with terminal.progress("Working out the odds"):
        found = game.odds(procedure, given, of)
    of = of or game.describe(procedure)["outputs"][-1]["name"]
    pairs = game.plain_odds(procedure, of, found)
    if as_json:
        open_at = {rule: str(chance) for rule, chance in found.open_at.items()}
        shares = {"unresolved": str(found.unresolved), "open": str(found.open), "open_at": open_at}
        terminal.print_json({"of": of, "odds": pairs, **shares})
    else:
        terminal.say(of, bold=True)
        _print_chart(found, [format_literal(value) for value, _ in pairs])
        terminal.note_assumed(found.assumed, "For best play, give it `maximise` or `minimise`.")
