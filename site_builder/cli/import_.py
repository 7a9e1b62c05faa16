"""`ruleproof import`."""

from pathlib import Path

import click

from site_builder.cli import options, terminal
from site_builder.cli.signals import exit_on_sigterm
from site_builder.importing.cards.columns import ROLES
from site_builder.importing.importer import Request, import_files
from site_builder.importing.reading.columns import USUAL_NAMES


def _columns(context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    named = {}
    fields = ROLES if context.params.get("cards") else USUAL_NAMES
    for value in values:
        name, equals, heading = value.partition("=")
        if not equals or name.strip().lower() not in fields:
            raise click.BadParameter(f"write FIELD=HEADING, where FIELD is one of {', '.join(fields)}.")
        named[name.strip().lower()] = heading.strip()
    return named


@click.command("import")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--game", required=True, metavar="ID", help="The game to add to, or to make.")
@click.option(
    "--cards", metavar="KIND", is_eager=True, help="Import CSV, xlsx or JSON as cards of this kind."
)
@click.option("--title", metavar="TEXT", help="The title of the book, and of the game if it is new.")
@click.option("--corrections", is_flag=True, help="Let a changed answer supersede the one in the game.")
@click.option(
    "--edition", metavar="ID", help="Import a later printing as this edition. Only changes are written."
)
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="FIELD=HEADING",
    callback=_columns,
    help=f"Say which column holds a field ({', '.join(USUAL_NAMES)}; for cards, {', '.join(ROLES)}). "
    "Repeat this for each field.",
)
@click.option("--dates", type=click.Choice(["day-first", "month-first"]), help="How to read 03/04/2026.")
@click.option("--dry-run", is_flag=True, help="List what would be written, and write nothing.")
@options.content
@options.as_json
def command(
    paths: tuple[Path, ...],
    game: str,
    cards: str | None,
    title: str | None,
    corrections: bool,
    edition: str | None,
    columns: dict[str, str],
    dates: str | None,
    dry_run: bool,
    content: Path,
    as_json: bool,
) -> None:
    """Bring in a rulebook (Word, Markdown, text), FAQs (CSV, xlsx, text) or cards, by file or folder."""
    if cards is not None and (dates or corrections or not cards.strip()):
        raise click.UsageError(
            "--cards takes a kind, such as unit, and goes with neither --dates nor --corrections."
        )
    day_first = dates == "day-first" if dates else None
    title = " ".join(title.split()) if title else None
    with exit_on_sigterm():
        report = import_files(
            Request(paths, content, game, edition, columns, day_first, dry_run, title, corrections, cards)
        )
    if as_json:
        terminal.print_json(report.as_json())
    else:
        terminal.say("\n".join(report.lines()))
