"""The cards that a calculator can take, in files that it fetches only when it needs them.

`js/cards/store.js` reads them.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TypedDict

from engine import Game, Json, entries
from site_builder.file_contents import compact_json
from site_builder.pages.entry_summary import heading

PER_FILE = 100


class PresetJson(TypedDict):
    """A card or a preset as a calculator takes it: `Preset` in `js/types.js`."""

    title: str
    id: str
    given: Mapping[str, Json]


@lru_cache(maxsize=8)
def cards_by_record(game: Game) -> Mapping[str, Sequence[PresetJson]]:
    """Those in force."""
    found: dict[str, list[PresetJson]] = defaultdict(list)
    for id_, card in game.entries.items():
        if isinstance(card, entries.Card) and card.in_force:
            title = heading(card.title, game.entries)
            found[str(game.info.record_of(card.kind_))].append(
                {"title": title, "id": id_, "given": game.card(id_)}
            )
    return dict(found)


def card_files(game: Game, record: str, publish: Callable[[bytes], str]) -> dict[str, object]:
    """A list of names to search, and shards of values. A card's shard follows from its id."""
    cards = sorted(cards_by_record(game).get(record, ()), key=lambda card: card["title"].casefold())
    shards: list[dict[str, PresetJson]] = [{} for _ in range(1 + len(cards) // PER_FILE)]
    for card in cards:
        shards[_hash(card["id"]) % len(shards)][card["id"]] = card
    names = [[card["id"], card["title"], *getattr(game.entries[card["id"]], "aliases", ())] for card in cards]
    index, *files = (publish(compact_json(each)) for each in (names, *shards))
    return {"count": len(cards), "index": index, "shards": files}


def _hash(id_: str) -> int:
    total = 0
    for letter in id_:
        total = (total * 31 + ord(letter)) % 1_000_003
    return total
