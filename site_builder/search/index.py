"""The index as files. A query fetches a few small ones, however long the rulebooks are."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from engine.messages import later
from site_builder import addresses
from site_builder.pages.api_records import Record
from site_builder.pages.entry_summary import CHANGES, KINDS, STATUSES
from site_builder.pages.game_pages import GamePages
from site_builder.pages.rendering import shortened
from site_builder.search.postings import LONGEST_RUN, postings
from site_builder.search.words import NOTATION, words

FOLDER = "search/"

_SHARD_BYTES = 4000
_CARDS_IN_FILE = 12
_SHORTEST_SLIP, _LONGEST_SLIP = 3, 24

_LABELS = {
    **KINDS,
    **{status: each.label for status, each in STATUSES.items()},
    **{ending: CHANGES[ending] for ending in ("removed", "superseded", "withdrawn")},
    "game": later("Game"),
}

_Meanings = dict[str, list[tuple[int, list[str]]]]


def index_files(games: Sequence[GamePages]) -> dict[str, bytes]:
    """By path. All but `index.json` stand in a folder named for their content, so two indexes never mix."""
    by_game = [[_record_of(game), *game.records] for game in games]
    records = [record for each in by_game for record in each]
    shards = list(_shards(postings(records), _meanings(by_game)))
    vocabulary = [{word for record in each for word in words(_all_text(record))} for each in by_game]
    spellings = _by_length(set().union(*vocabulary))
    cards = [_card(record) for record in records]
    parts: dict[str, object] = {
        **{f"words-{number}": shard for number, shard in enumerate(shards)},
        **{f"spellings-{length}": " ".join(each) for length, each in spellings.items()},
        **{
            f"cards-{number}": cards[start : start + _CARDS_IN_FILE]
            for number, start in enumerate(range(0, len(cards), _CARDS_IN_FILE))
        },
    }
    files = {name: _json(part) for name, part in parts.items()}
    folder = hashlib.sha256(b"".join(files.values())).hexdigest()[:10]
    names = [_names(game, vocabulary[:at] + vocabulary[at + 1 :]) for at, game in enumerate(games)]
    header = {
        "folder": folder,
        "notation": NOTATION,
        "games": [
            {"id": game.id, "title": game.title, "names": called, "end": end}
            for game, called, end in zip(games, names, accumulate(map(len, by_game)), strict=True)
        ],
        "shards": [next(iter(shard)) for shard in shards],
        "spellings": list(spellings),
        "cardsInFile": _CARDS_IN_FILE,
        "longestRun": LONGEST_RUN,
        "labels": {key: str(label) for key, label in _LABELS.items()},
    }
    return {f"{FOLDER}{folder}/{name}.json": data for name, data in files.items()} | {
        f"{FOLDER}index.json": _json(header)
    }


def _record_of(game: GamePages) -> Record:
    url = addresses.game(game.id)
    return Record(game.id, game.title, game.id, "game", game.title, None, None, (), game.summary, url, None)


def _all_text(record: Record) -> str:
    return " ".join((record.title, *record.aliases, record.text))


def _card(record: Record) -> dict[str, object]:
    shown = ("url", "kind", "title", "number", "aliases", "status", "ended")
    start = shortened(" ".join(record.text.split()), 150)
    return {key: value for key in shown if (value := getattr(record, key))} | {"start": start}


def _names(game: GamePages, elsewhere: Sequence[set[str]]) -> list[list[str]]:
    """How a query may name a game: by its title or id, or by a part of them that means nothing else."""
    taken = [*elsewhere, {word for record in game.records for word in words(record.title)}]
    parts = [words(part) for part in (*game.title.split(), *game.id.split("-")) if len(part) > 2]
    own = [part for part in parts if len(part) > 1 or not any(each.issuperset(part) for each in taken)]
    return list(filter(None, (words(game.title), words(game.id.replace("-", " ")), *own)))


def _meanings(by_game: Sequence[Sequence[Record]]) -> _Meanings:
    """What else a glossary calls a thing: an alias leads to the term, and the term to its short aliases."""
    meanings: _Meanings = defaultdict(list)
    for game, records in enumerate(by_game):
        for record in records:
            for alias in filter(None, map(words, record.aliases)):
                title = words(record.title)
                meanings["".join(alias)].append((game, title))
                if len(alias) == 1:
                    meanings["".join(title)].append((game, alias))
    return meanings


def _shards(found: Mapping[str, str], meanings: _Meanings) -> Iterator[dict[str, object]]:
    """Runs of neighbouring words, so that a word's longer forms are mostly in the same file."""
    shard: dict[str, object] = {}
    size = 0
    # JavaScript compares strings in this order.
    for word in sorted(found.keys() | meanings.keys(), key=lambda word: word.encode("utf-16-be")):
        entries = found.get(word, "")
        if shard and size + len(entries) > _SHARD_BYTES:
            yield shard
            shard, size = {}, 0
        shard[word] = [entries, *meanings.get(word, ())]
        size += len(word) + len(entries) + 8
    if shard:
        yield shard


def _by_length(vocabulary: set[str]) -> dict[int, list[str]]:
    """A slip changes a word's length by one at most, so three of these lists hold every correction."""
    lists = defaultdict(list)
    for word in sorted(vocabulary):
        if _SHORTEST_SLIP <= len(word) <= _LONGEST_SLIP and word[0].isalpha():
            lists[len(word)].append(word)
    return dict(sorted(lists.items()))


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
