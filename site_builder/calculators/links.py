"""The "Try this" link of an example. `js/address.js` reads it, and docs/calculators.md fixes its form."""

import json
from urllib.parse import quote, urlencode

from engine import Game, Proof, entries


def try_fragment(game: Game, proof: Proof) -> str | None:
    """The end of an address that loads the example, or None if its procedure has no calculator.

    It names no edition, so that editions which agree can share it: the page's own is meant.
    """
    procedure = game.entries[proof.example.run]
    if not (isinstance(procedure, entries.Procedure) and procedure.calculator):
        return None
    if proof.replay:
        dice, choices = list(proof.replay.dice), list(proof.replay.choices)
    else:
        dice, choices = [], [choice for choice in proof.example.choices or () if isinstance(choice, str)]
    values = {f"given.{name}": value for name, value in proof.given.items()}
    values |= {name: script for name, script in (("dice", dice), ("choices", choices)) if script}
    written = {key: json.dumps(value, separators=(",", ":")) for key, value in values.items()}
    return "#" + urlencode(
        {"calc": 1, "run": f"{game.id}/{procedure.id}", **written}, safe="/,:", quote_via=quote
    )
