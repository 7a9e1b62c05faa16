"""A "Try this" link. `js/sharing/address.js` reads it, and docs/api/calculator-links.md fixes its form."""

import json
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, urlencode

from engine import Description, Game, InputDescription, Json, Proof, base_size, entries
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
    return _fragment(game, for_, {**_usual(game, for_), **given})


class CardLink(NamedTuple):
    """`label` is that of the input which takes the card, if the calculator has several that could."""

    procedure: str
    label: str | None
    fragment: str


def card_links(game: Game, id_: str) -> Iterator[CardLink]:
    """One for each input of a calculator that takes this card."""
    card = game.entries[id_]
    assert isinstance(card, entries.Card)
    for procedure, inputs in _takers(game, game.info.record_of(card.kind_)) if card.in_force else ():
        usual = _usual(game, procedure)
        for each in inputs:
            if each["type"] == "model":
                given = _on_board(usual, game.describe(procedure), usual.get(each["name"]), game.card(id_))
            else:
                value = _defaults((each["items"] or each)["fields"]) | game.card(id_)
                given = {each["name"]: [value] if each["items"] else value}
            if given:
                label = each["label"] if inputs[1:] else None
                yield CardLink(procedure, label, _fragment(game, procedure, {**usual, **given}))


def _on_board(
    usual: Mapping[str, Json], description: Description, model: object, card: Mapping[str, Json]
) -> dict[str, object]:
    """The card takes the place of a model, unless its base is larger and so might not fit there."""
    wanted = next(each for each in description["inputs"] if each["type"] == "board")
    name = wanted["name"]
    fields = next(each["fields"] for each in wanted["fields"] if each["name"] == "model")
    board = deepcopy(usual.get(name))
    for piece in (each for unit in (board["units"] if board else ()) for each in unit["models"]):
        if piece["id"] == model and base_size(str(card.get("base", 0))) <= base_size(str(piece["base"])):
            placing = {key: piece[key] for key in ("id", "x", "y", "facing") if key in piece}
            piece.update(_defaults(fields) | {key: card[key] for key in card if key in piece} | placing)
            return {name: board}
    return {}


@lru_cache(maxsize=64)
def _takers(game: Game, record: str) -> list[tuple[str, list[InputDescription]]]:
    def takes(each: InputDescription) -> bool:
        return (each["items"] or each)["record"] == record or each["type"] == record == "model"

    calculators = (id_ for id_ in game.entries if _has_calculator(game, id_))
    found = ((id_, list(filter(takes, game.describe(id_)["inputs"]))) for id_ in calculators)
    return [(id_, inputs) for id_, inputs in found if inputs]


@lru_cache(maxsize=256)
def _usual(game: Game, procedure: str) -> Mapping[str, Json]:
    inputs = game.describe(procedure)["inputs"]
    return {**_defaults(inputs), **start(game, procedure, inputs)}


def _defaults(inputs: Iterable[InputDescription]) -> dict[str, Json]:
    return {each["name"]: each["default"] for each in inputs if each["default"] is not None}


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
