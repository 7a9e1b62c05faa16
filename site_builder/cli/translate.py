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
@click.option("--site", is_flag=True, help="Translate or correct the site's own words, such as its buttons.")
@options.content
@options.as_json
def command(language: str, game: str | None, site: bool, content: Path, as_json: bool) -> None:
    """Write or update a game's PO file for LANGUAGE, such as `de` or `pt-BR`."""
    if site and game:
        raise click.UsageError("Give either --game or --site.")
    language, rulebook = engine.language_code(language), engine.load(content)
    file, share = _site(content, language) if site else _game(content, language, rulebook, game)
    if as_json:
        terminal.print_json({"ok": True, "file": str(file), "language": language, **asdict(share)})
    else:
        left = share.total - share.translated - share.stale
        terminal.say(f"Wrote {file}: {share.translated:,} translated, {share.stale:,} stale, {left:,} to do.")


def _game(
    content: Path, language: str, rulebook: engine.Rulebook, game: str | None
) -> tuple[Path, engine.Share]:
    if game is None and len(rulebook.games) > 1:
        raise click.UsageError(f"Name the game with --game: {', '.join(rulebook.games)}.")
    game = rulebook.game(game or rulebook.games[0]).id
    file, text = engine.updated_translation(rulebook.provers[game], language)
    with exclusive(content):
        home = file.parent.parent
        write(home, {file.relative_to(home).as_posix(): text.encode()})
    return file, engine.load(content).game(game).shares[language]


def _site(content: Path, language: str) -> tuple[Path, engine.Share]:
    from site_builder.site_words.template import site_share, updated_site_words  # Late: it loads MkDocs.

    file, text = updated_site_words(content, language)
    file.parent.mkdir(exist_ok=True)
    draft = file.with_name(f".{file.name}")
    draft.write_bytes(text.encode())
    draft.replace(file)
    return file, site_share(content, language)
