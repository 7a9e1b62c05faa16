"""A "Try this" link. `js/sharing/address.js` reads it, and docs/api/calculator-links.md fixes its form."""

import json
from collections.abc import Mapping
from urllib.parse import quote, urlencode

from engine import Game, Proof, entries
from site_builder.calculators.metadata import start


def try_fragment(game: Game, proof: Proof) -> str | None:
    """The end of an address that loads the example, or None if its procedure has no calculator.

    It names no edition, so that editions which agree can share it: the page's own is meant.
    """
    if not _has_calculator(game, proof.example.run):
        return None
    if proof.replay:
        dice, choices = list(proof.replay.dice), list(proof.replay.choices)
    else:
        dice, choices = [], list(proof.example.chosen)
    return _fragment(game, proof.example.run, proof.given, dice=dice, choices=choices)


def preset_fragment(game: Game, for_: str, given: Mapping[str, object]) -> str | None:
    """Likewise for a preset. What it does not give is as the calculator starts."""
    if not _has_calculator(game, for_):
        return None
    inputs = game.describe(for_)["inputs"]
    usual = {each["name"]: each["default"] for each in inputs if each["default"] is not None}
    return _fragment(game, for_, {**usual, **start(game, for_, inputs), **given})


def _has_calculator(game: Game, id_: str) -> bool:
    entry = game.entries.get(id_)
    return isinstance(entry, entries.Procedure) and entry.calculator


def _fragment(game: Game, procedure: str, given: Mapping[str, object], **scripts: object) -> str:
    values = {f"given.{name}": value for name, value in given.items()}
    values |= {name: script for name, script in scripts.items() if script}
    written = {key: json.dumps(value, separators=(",", ":")) for key, value in values.items()}
    return "#" + urlencode(
        {"calc": 1, "run": f"{game.id}/{procedure}", **written}, safe="/,:", quote_via=quote
    )
