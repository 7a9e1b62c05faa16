"""`ruleproof odds`."""

import re
import sys
from dataclasses import replace
from fractions import Fraction
from typing import Any

import click

from engine import Odds, RuleproofError
from engine.language.wording import format_literal
from site_builder.cli import situation, terminal

_BAR, _SHORT = 32, 10**9
_TOO_SMALL_TO_LIST, _ROWS = Fraction(1, 20_000), 30


def _percent(chance: Fraction) -> str:
    """Only what is impossible or certain is written as 0% or 100%."""
    if chance.denominator == 1:
        return f"{chance * 100}%"
    return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text := f"{float(chance):.2%}", text)


def _is_numeric(found: Odds) -> bool:
    return bool(found) and all(type(value) in (int, Fraction) for value in found)


def _print_chart(found: Odds, labels: list[str], is_exact: bool) -> None:
    numeric = _is_numeric(found)
    heading = "exactly" if is_exact else "about"
    width, tallest = max(map(len, labels), default=0), max(found.values(), default=1)
    terminal.say(f"{'':>{width}}  {heading:>8}{f'''  {'at least':>8}''' if numeric else ''}", dim=True)
    block = "█" if "█".encode(sys.stdout.encoding, "ignore") else "#"
    at_least, unlisted = sum(found.values(), Fraction()), 0
    for label, chance in zip(labels, found.values(), strict=True):
        if len(found) > _ROWS and chance < _TOO_SMALL_TO_LIST <= tallest:
            unlisted += 1
        else:
            bar = block * round(_BAR * chance / tallest)
            tail = f"  {_percent(at_least):>8}" if numeric else ""
            exact = chance if is_exact and chance.denominator < _SHORT else ""
            terminal.say(f"{label:>{width}}  {_percent(chance):>8}{tail}  {bar:<{_BAR}}  {exact}".rstrip())
        at_least -= chance
    if unlisted:
        terminal.say(f"Each of {unlisted:,} more values is under 0.005%; --json lists them.", dim=True)


def _print_mean(found: Odds, exact: Fraction | None, margin: float | None) -> None:
    mean = sum((value * chance for value, chance in found.items()), Fraction()) if exact is None else exact
    if margin is not None:
        terminal.say(f"mean about {float(mean):.6g}, give or take {margin:.2g}", bold=True)
    else:
        terminal.say(
            f"mean {float(mean):.6g}{f' ({mean})' if 1 < mean.denominator < _SHORT else ''}", bold=True
        )


def _print_unanswered(found: Odds) -> None:
    for rule, chance in found.open_at.items():
        terminal.say(f"open at `{rule}`: {_percent(chance)}", fg="yellow")
    if found.unresolved:
        terminal.say(
            f"unresolved, in a loop or a roll that had not ended: {_percent(found.unresolved)}", fg="yellow"
        )


@click.command("odds")
@situation.arguments
@click.option(
    "--of",
    metavar="EXPR",
    help="What you want the odds of, such as 'hits >= 2'. The default is the last output.",
)
@click.option(
    "--estimate", is_flag=True, help="If exact odds are past the limit, estimate them by random runs."
)
@click.option("--seed", type=int, default=1, help="Any number. The same number gives the same estimate.")
def command(of: str | None, estimate: bool, seed: int, as_json: bool, **which: Any) -> None:
    """Work out a procedure's exact odds."""
    game, procedure, given = situation.situation(**which)
    with terminal.progress("Working out the odds"):
        try:
            found, estimated = game.odds(procedure, given, of), None
        except RuleproofError as error:
            problem = error.problems[0]
            if problem.code != "limit" or not (estimate or re.search(r"\bwork\b", problem.message)):
                raise
            if not estimate:
                message = f"{problem.message} For an estimate, add --estimate."
                raise RuleproofError(replace(problem, message=message)) from None
            estimated = game.estimate(procedure, given, of, seed)
            found = estimated.shares
    of = of or game.describe(procedure)["outputs"][-1]["name"]
    pairs = game.plain_odds(procedure, of, found)
    if as_json:
        open_at = {rule: str(chance) for rule, chance in found.open_at.items()}
        shares = {"unresolved": str(found.unresolved), "open": str(found.open), "open_at": open_at}
        sampled = estimated and {"runs": estimated.runs, "seed": seed, "margin": estimated.margin}
        terminal.print_json({"of": of, "odds": pairs, **shares, **({"estimate": sampled} if sampled else {})})
    else:
        terminal.say(of, bold=True)
        if estimated:
            terminal.say(
                f"An estimate from {estimated.runs:,} random runs, since exact odds are past the limit. "
                f"19 times in 20, a chance is within {100 * estimated.margin:.1f} percentage points.",
                fg="yellow",
            )
        _print_chart(found, [format_literal(value) for value, _ in pairs], not estimated)
        if _is_numeric(found) and not found.open and found.unresolved < 1e-12:
            exact = game.endless_mean(procedure, given, of) if found.unresolved else None
            _print_mean(found, exact, estimated.margin_of_mean if estimated else None)
        _print_unanswered(found)
        terminal.note_assumed(found.assumed, "For best play, give it `maximise` or `minimise`.")
