"""`ruleproof import`."""

from pathlib import Path

import click

from site_builder.cli import options, terminal
from site_builder.importing.importer import Request, import_files
from site_builder.importing.reading.columns import USUAL_NAMES


def _columns(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    named = {}
    for value in values:
        name, equals, heading = value.partition("=")
        if not equals or name.strip().lower() not in USUAL_NAMES:
            raise click.BadParameter(f"write FIELD=HEADING, where FIELD is one of {', '.join(USUAL_NAMES)}.")
        named[name.strip().lower()] = heading.strip()
    return named


@click.command("import")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--game", required=True, metavar="ID", help="The game to add to, or to make.")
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
    help=f"Say which column holds a field ({', '.join(USUAL_NAMES)}). Repeat this for each field.",
)
@click.option("--dates", type=click.Choice(["day-first", "month-first"]), help="How to read 03/04/2026.")
@click.option("--dry-run", is_flag=True, help="List what would be written, and write nothing.")
@options.content
@options.as_json
def command(
    paths: tuple[Path, ...],
    game: str,
    title: str | None,
    corrections: bool,
    edition: str | None,
    columns: dict[str, str],
    dates: str | None,
    dry_run: bool,
    content: Path,
    as_json: bool,
) -> None:
    """Bring in a rulebook (Word, Markdown, text) or FAQs (CSV, xlsx, text), by file or folder."""
    day_first = dates == "day-first" if dates else None
    title = " ".join(title.split()) if title else None
    report = import_files(
        Request(paths, content, game, edition, columns, day_first, dry_run, title, corrections)
    )
    if as_json:
        terminal.print_json(report.as_json())
    else:
        terminal.say("\n".join(report.lines()))
