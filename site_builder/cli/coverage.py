"""`ruleproof coverage`."""

import math
from fractions import Fraction
from pathlib import Path

import click

import engine
from site_builder.cli import options, terminal
from site_builder.cli.differences import print_difference


def _threshold(_context: click.Context, _option: click.Parameter, text: str | None) -> Fraction | None:
    if text is None:
        return None
    try:
        if 0 <= float(number := text.removesuffix("%")) <= 100:
            return Fraction(str(float(number)))
    except ValueError:
        pass
    raise click.BadParameter("Write a percentage from 0 to 100, such as 95.")


def _share(caught: int, mutants: int) -> str:
    """Rounded down, so that 100% means all."""
    percent = f" ({math.floor(1000 * caught / mutants) / 10:g}%)" if mutants else ""
    return f"{caught:,} of {terminal.count(mutants, 'alteration')} caught{percent}"


def _print_survivor(survivor: "engine.Survivor", has_editions: bool) -> None:
    terminal.say(f"{survivor.place}: {survivor.rule}", fg="yellow", bold=True)
    terminal.say(f"  No example notices if {survivor.change}.")
    if survivor.catch:
        edition = f", in edition {survivor.edition}" if has_editions else ""
        terminal.say(f"  An example of this would{edition}:")
        print_difference(survivor.catch, ("as written", "as altered"), "    ")
    elif survivor.harmless:
        terminal.say("  It changes no result in any situation, so this logic may not be needed.")
    elif survivor.tried:
        terminal.say(f"  It changed no result in {terminal.count(survivor.tried, 'situation')} sampled.")
    else:
        terminal.say("  No procedure uses this logic.")
    terminal.say()


@click.command("coverage")
@options.content
@click.option(
    "--game",
    "games",
    metavar="ID",
    multiple=True,
    help="Alter only this game. Repeat this for several games.",
)
@click.option(
    "--fail-under",
    metavar="PERCENT",
    callback=_threshold,
    help="Fail if the examples notice a smaller share of the alterations.",
)
@options.strict
@options.as_json
def command(
    content: Path, games: tuple[str, ...], fail_under: Fraction | None, strict: bool, as_json: bool
) -> None:
    """Alter each piece of logic in turn, and each Yes, No and number, and list what goes unnoticed."""
    with terminal.progress("Checking") as progress:
        report = engine.check(content, progress)
    if not terminal.passes(report, strict):
        raise engine.RuleproofError(*report.problems)
    rulebook = report.rulebook
    chosen = {id_: rulebook.game(id_) for id_ in games or rulebook.games}
    with terminal.progress("Altering") as progress:
        found = engine.cover([rulebook.provers[id_] for id_ in chosen], progress)
    ok = fail_under is None or found.percent >= fail_under
    if as_json:
        terminal.print_json({"ok": ok, **found.as_json()})
        raise SystemExit(0 if ok else 1)
    for survivor in found.survivors:
        _print_survivor(survivor, len(chosen[survivor.rule.partition("/")[0]].editions) > 1)
    for word in found.words.survivors:
        terminal.say(f"{word.place}: {word.entry}", fg="yellow", bold=True)
        terminal.say(f"  Nothing checks `{word.text}`.\n")
    if found.words.alterations:
        terminal.say(f"Yes and No in answers: {_share(*found.words.counts('answers'))}")
        terminal.say(f"Numbers in the words: {_share(*found.words.counts('numbers'))}")
    for game, counts in found.games.items() if len(chosen) > 1 else ():
        terminal.say(f"{game}: {_share(*counts)}")
    short = "" if ok else f", which is under {float(fail_under or 0):g}%"
    terminal.say(f"{_share(found.caught, found.mutants)}{short}.", fg="green" if ok else "red", bold=True)
    raise SystemExit(0 if ok else 1)
