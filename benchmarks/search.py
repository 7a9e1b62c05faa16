"""Scores files of search queries, without a browser: `python -m benchmarks.search FILE...`.

A line is `game being read, or - | query | game/id of each right entry`.
"""

import json
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

import engine
from engine.messages import using
from site_builder.pages.game_pages import GamePages
from site_builder.search import index_files
from site_builder.site_words import site_words


class Search:
    """The index of a content folder, ranked by the site's own scripts."""

    def __init__(self, content: Path, language: str = "en") -> None:
        rulebook = engine.load(content)
        with using(site_words(content, language).catalogue):
            games = [id_ for id_ in rulebook.games if language in rulebook.game(id_).languages]
            rulebook = rulebook.translated(language)
            files = index_files([GamePages(rulebook, game) for game in games])
        self.files = {path: data.decode() for path, data in files.items()}

    def run(self, queries: Sequence[Mapping[str, str]]) -> list[dict[str, Any]]:
        """For each `query`, with any `reading`, `edition` or `only`: `ids`, `cards`, `close` and `bytes`."""
        asked = json.dumps({"files": self.files, "queries": queries})
        script = Path(__file__).with_suffix(".mjs")
        printed = subprocess.check_output(["node", script], input=asked, encoding="utf-8")
        found: list[dict[str, Any]] = json.loads(printed)
        for each in found:
            each["ids"] = [card["url"].removeprefix("games/").rstrip("/") for card in each["cards"]]
        return found

    def places(self, file: Path, from_home: bool = False) -> list[tuple[str, int | None, str]]:
        """Each query, the place of its right entry (None if not on the first page), and what came first."""
        lines = file.read_text(encoding="utf-8").splitlines()
        rows = [line.split(" | ") for line in lines if line.strip() and not line.startswith("#")]
        asked = [
            {"query": query} | ({} if from_home or game == "-" else {"reading": game})
            for game, query, _ in rows
        ]
        return [
            (
                query,
                next((at for at, id_ in enumerate(found["ids"], 1) if id_ in right.split()), None),
                found["ids"][0],
            )
            for (_, query, right), found in zip(rows, self.run(asked), strict=True)
        ]


def share_within(places: Sequence[tuple[str, int | None, str]], last: int) -> float:
    return sum(place is not None and place <= last for _, place, _ in places) / len(places)


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--content", default="content", type=click.Path(exists=True, path_type=Path))
@click.option("--language", default="en", help="Search the games that are in this language.")
@click.option("--from-home", is_flag=True, help="Search from the home page, whatever game a line names.")
@click.option("--misses", is_flag=True, help="List the queries whose entry is not first.")
def main(files: Sequence[Path], content: Path, language: str, from_home: bool, misses: bool) -> None:
    search = Search(content, language)
    for file in files:
        places = search.places(file, from_home)
        first, three = (share_within(places, last) for last in (1, 3))
        click.echo(f"{file}: {len(places)} queries, {first:.0%} first, {three:.0%} within three")
        for query, place, top in places if misses else ():
            if place != 1:
                click.echo(f"  {place or '-':>2}  {query}  (first: {top})")


if __name__ == "__main__":
    main()
