"""A preset as a reader sees it: its values under their labels, its board, and the way to its calculator."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from engine import Game, InputDescription, Json, entries
from engine.language.wording import display_value, humanize, piece_namer
from engine.views import board_html
from site_builder.calculators import preset_fragment
from site_builder.pages.book import EditionView


@dataclass(frozen=True)
class Profile:
    values: Sequence[tuple[str, str]]
    picture: Markup | None
    try_fragment: str | None


def profile(view: EditionView, id_: str) -> Profile:
    preset, game = view.entry(id_), view.game
    assert isinstance(preset, entries.Preset)
    presets, fields = _of_kind(game, preset.for_)
    given = presets[id_]
    if preset.for_ == "board":
        return Profile((), Markup(board_html(given, fields.get("board"))), None)
    board = next((name for name in given if name in fields and fields[name]["type"] == "board"), None)
    named = piece_namer(board and given[board])
    values = [
        (fields[name]["label"], named(display_value(value, fields[name])))
        if name in fields
        else (humanize(name).capitalize(), display_value(value))
        for name, value in given.items()
        if name != board
    ]
    picture = Markup(board_html(given[board], fields[board])) if board else None
    return Profile(values, picture, preset_fragment(game, preset.for_, given))


@lru_cache(maxsize=32)
def _of_kind(game: Game, for_: str) -> tuple[Mapping[str, Json], Mapping[str, InputDescription]]:
    """The presets for one procedure or record, and the description of each field that they may give."""
    procedures = [id_ for id_, entry in game.entries.items() if isinstance(entry, entries.Procedure)]
    if for_ in procedures:
        fields = game.describe(for_)["inputs"]
    else:
        inputs = _every(each for id_ in procedures for each in game.describe(id_)["inputs"])
        if for_ == "board":
            board = next((each for each in inputs if each["type"] == for_), None)
            return game.presets(for_), {for_: board} if board else {}
        fields = next((each["fields"] for each in inputs if each["record"] == for_ and each["fields"]), [])
    return game.presets(for_), {field["name"]: field for field in fields}


def _every(inputs: Iterable[InputDescription]) -> Iterator[InputDescription]:
    for each in inputs:
        yield each
        yield from _every([*each["fields"], *filter(None, [each["items"]])])
