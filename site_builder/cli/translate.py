"""`ruleproof translate`."""

from dataclasses import asdict
from pathlib import Path

import click

import engine
from site_builder.cli import options, terminal
from site_builder.importing.writing.transaction import exclusive, write


@click.command("translate")
@click.argument("language")
@click.option("--game", metavar="ID", help="The game to translate. With one game, you may leave this out.")
@options.content
@options.as_json
def command(language: str, game: str | None, content: Path, as_json: bool) -> None:
    """Write or update a game's PO file for LANGUAGE, such as `de` or `pt-BR`."""
    language, rulebook = engine.language_code(language), engine.load(content)
    if game is None and len(rulebook.games) > 1:
        raise click.UsageError(f"Name the game with --game: {', '.join(rulebook.games)}.")
    game = rulebook.game(game or rulebook.games[0]).id
    file, text = engine.updated_translation(rulebook.provers[game], language)
    with exclusive(content):
        home = file.parent.parent
        write(home, {file.relative_to(home).as_posix(): text.encode()})
    share = engine.load(content).game(game).shares[language]
    if as_json:
        terminal.print_json({"ok": True, "file": str(file), "language": language, **asdict(share)})
    else:
        left = share.total - share.translated - share.stale
        terminal.say(f"Wrote {file}: {share.translated:,} translated, {share.stale:,} stale, {left:,} to do.")
