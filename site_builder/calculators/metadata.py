"""What a calculator knows beside its program: presets, the titles of rules, and the editions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from engine import Game, InputDescription, entries
from site_builder import addresses
from site_builder.calculators.card_files import PresetJson, cards_by_record
from site_builder.pages.entry_summary import mention

_FEW_CARDS = 12
"""Up to this many cards of one record are sent with the sheet, as presets are."""


def sheet(game: Game, procedure: str) -> dict[str, object]:
    """`js/types.js` describes the result, as `Sheet`."""
    description = game.describe(procedure)
    kinds = dict.fromkeys(record_names(description["inputs"]))
    return {
        "url": addresses.entry(game.id, procedure),
        "editions": list(game.editions),
        "rules": {rule: _rule(game, rule) for rule in game.rules_used(procedure) if rule in game.entries},
        "start": start(game, procedure, description["inputs"]),
        "presets": _presets(game, procedure),
        "parts": {
            kind: found for kind in kinds if (found := [*_few_cards(game, kind), *_presets(game, kind)])
        },
    }


def start(game: Game, procedure: str, inputs: Sequence[InputDescription]) -> Mapping[str, object]:
    """An input with no default starts as the first example has it, and pieces follow their board."""
    wanted = [each for each in inputs if each["default"] is None]
    if any(each["type"] == "board" for each in wanted):
        wanted += [each for each in inputs if each["type"] in ("model", "unit", "terrain")]
    for entry in game.entries.values() if wanted else ():
        examples = [entry] if isinstance(entry, entries.Example) else getattr(entry, "examples", ())
        if any(example.run == procedure for example in examples):
            given = next(proof.given for proof in game.proofs(entry.id) if proof.example.run == procedure)
            return {each["name"]: given[each["name"]] for each in wanted}
    return {}


def _rule(game: Game, id_: str) -> dict[str, object]:
    about = mention(game.id, game.entries[id_], game.entries, game.info.sources)
    numbered = {"heading": about.heading} if about.heading != about.name else {}
    return {"title": about.name, **numbered, "status": about.status or "official", "url": about.url}


def _few_cards(game: Game, record: str) -> Sequence[PresetJson]:
    cards = cards_by_record(game).get(record, ())
    return cards if len(cards) <= _FEW_CARDS else ()


def _presets(game: Game, for_: str) -> list[PresetJson]:
    return [
        {"title": preset.title, "id": id_, "given": given}
        for id_, given in game.presets(for_).items()
        if isinstance(preset := game.entries[id_], entries.Preset)
    ]


def record_names(inputs: Iterable[InputDescription]) -> Iterator[str]:
    for each in inputs:
        if each["type"] == "board":
            yield from ("board", "model", "unit", "terrain")
        elif each["type"] == "record" and each["record"]:
            yield each["record"]
        yield from record_names([*each["fields"], *filter(None, [each["items"]])])
