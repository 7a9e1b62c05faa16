"""The index as files. A query fetches a few small ones, however long the rulebooks are."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from engine.messages import current, later
from site_builder.file_contents import compact_json, digest
from site_builder.pages.entry_summary import CHANGES, KINDS, STATUSES
from site_builder.pages.game_pages import GamePages
from site_builder.pages.rendering import shortened
from site_builder.search.documents import Document, GameDocuments, game_documents
from site_builder.search.postings import LONGEST_RUN, postings
from site_builder.search.snowball import stemmer_class, stemmer_module
from site_builder.search.word_forms import WordForms
from site_builder.search.words import notation, small_words, words

FOLDER = "search/"

_SHARD_BYTES = 4000
_CARDS_IN_FILE = 12
_MOST_RELATED = 20
_SHORTEST_SLIP, _LONGEST_SLIP = 3, 24

_LABELS = {
    **KINDS,
    **{status: each.label for status, each in STATUSES.items()},
    **{ending: CHANGES[ending] for ending in ("removed", "superseded", "withdrawn")},
    "absent": later("Not in this edition"),
    "game": later("Game"),
}

_Meanings = dict[str, list[tuple[int, list[str]]]]


def index_files(games: Sequence[GamePages]) -> dict[str, bytes]:
    """By path. All but `index.json` stand in a folder named for their content, so two indexes never mix."""
    by_game = []
    for game in games:
        with game.active():
            by_game.append(game_documents(game))
    documents = [document for each in by_game for document in each.documents]
    starts = [0, *accumulate(len(each.documents) for each in by_game)]
    meanings = _meanings(games, [each.documents for each in by_game])
    language, small = current().language, _small_words(documents)
    forms = WordForms((each for pair in zip(games, by_game, strict=True) for each in _texts(*pair)), small)
    shards = list(_shards(postings(documents, forms), meanings, forms))
    vocabulary = [{word for each in game.documents for word in words(_all_text(each))} for game in by_game]
    said = {
        word for game in games for each in game.book.info.synonyms.values() for word in words(" ".join(each))
    }
    spellings = _by_length(said.union(*vocabulary))
    cards = [card for game, start in zip(by_game, starts, strict=False) for card in _cards(game, start)]
    parts: dict[str, object] = {
        **{f"words-{number}": shard for number, shard in enumerate(shards)},
        **{f"spellings-{length}": " ".join(each) for length, each in spellings.items()},
        **{
            f"cards-{number}": cards[start : start + _CARDS_IN_FILE]
            for number, start in enumerate(range(0, len(cards), _CARDS_IN_FILE))
        },
        **{
            f"edition-{number}-{position}": [[start + now, start + then] for now, then in swaps]
            for number, (game, start) in enumerate(zip(by_game, starts, strict=False))
            for position, swaps in enumerate(game.earlier.values())
        },
    }
    if stemmer_class(language):
        parts["stemmer"] = stemmer_module(language)
    files = {name: compact_json(part) for name, part in parts.items()}
    folder = digest(b"".join(files.values()), 10)
    header = {
        "folder": folder,
        "notation": notation(),
        "stemmed": "stemmer" in files,
        "compounding": forms.compounding,
        "small": sorted(small),
        "games": [
            {
                "id": game.id,
                "title": game.title,
                "names": _names(game, by_game[at].documents, vocabulary[:at] + vocabulary[at + 1 :]),
                "editions": [[view.id, view.title] for view in game.book.views[:-1]],
                "start": starts[at],
                "earlier": starts[at] + by_game[at].current,
                "end": starts[at + 1],
            }
            for at, game in enumerate(games)
        ],
        "shards": [next(iter(shard)) for shard in shards],
        "spellings": list(spellings),
        "cardsInFile": _CARDS_IN_FILE,
        "longestRun": max(
            [LONGEST_RUN, *(len(words(name)) for game in games for name, _ in _synonyms(game))]
        ),
        "labels": {key: str(label) for key, label in _LABELS.items()},
    }
    return {f"{FOLDER}{folder}/{name}.json": data for name, data in files.items()} | {
        f"{FOLDER}index.json": compact_json(header)
    }


def _all_text(document: Document) -> str:
    return " ".join((document.title, *document.aliases, *document.phrasings, document.text))


def _texts(game: GamePages, found: GameDocuments) -> Iterator[tuple[str, str]]:
    """Each with a language that it may be in: the site's, or the game's own where it is not translated."""
    for language in filter(stemmer_class, {current().language, str(game.book.info.language)}):
        yield from ((said, language) for said, _ in _synonyms(game))
        yield from ((_all_text(each), language) for each in found.documents)


def _small_words(documents: Sequence[Document]) -> frozenset[str]:
    """A word is not small where it is a name, or where a short name has nothing larger."""
    names = (words(name) for each in documents if each.kind != "faq" for name in (each.title, *each.aliases))
    small = small_words()
    return small.difference(*(name for name in names if len(name) <= LONGEST_RUN and small.issuperset(name)))


def _cards(game: GameDocuments, start: int) -> Iterator[dict[str, object]]:
    """`related` numbers a FAQ's rules, or the FAQs that rest on a rule."""
    numbers = {each.id: start + at for at, each in enumerate(game.documents[: game.current]) if at}
    resting = defaultdict(list)
    for faq in game.documents[: game.current]:
        for rule in faq.rules:
            resting[rule].append(faq.id)
    shown = ("url", "kind", "title", "number", "aliases", "phrasings", "status", "ended")
    for each in game.documents:
        card = {key: getattr(each, key) for key in shown}
        card["related"] = [
            numbers[id_] for id_ in (*each.rules, *resting[each.id])[:_MOST_RELATED] if id_ in numbers
        ]
        beginning = each.notice or shortened(" ".join(each.text.split()), 150)
        yield {key: value for key, value in card.items() if value} | {"start": beginning}


def _names(game: GamePages, documents: Sequence[Document], elsewhere: Sequence[set[str]]) -> list[str]:
    """How a query may name a game: by its title or id, or by a part of them that means nothing else."""
    taken = [*elsewhere, {word for document in documents[1:] for word in words(document.title)}]
    parts = [words(part) for part in (*game.title.split(), *game.id.split("-")) if len(part) > 2]
    own = [part for part in parts if len(part) > 1 or not any(each.issuperset(part) for each in taken)]
    return sorted(
        {"".join(name) for name in (words(game.title), words(game.id.replace("-", " ")), *own) if name}
    )


def _synonyms(game: GamePages) -> Iterator[tuple[str, str]]:
    """Each thing that a player may say, with the game's word for it."""
    return ((said, meant) for meant, each in game.book.info.synonyms.items() for said in each)


def _meanings(games: Sequence[GamePages], by_game: Sequence[Sequence[Document]]) -> _Meanings:
    """A synonym leads to the game's word, an alias to its term, and a term to its short aliases."""
    meanings: _Meanings = defaultdict(list)
    for number, (game, documents) in enumerate(zip(games, by_game, strict=True)):
        aliases = [(alias, each.title) for each in documents for alias in each.aliases]
        short = [(title, alias) for alias, title in aliases if len(words(alias)) == 1]
        for said, meant in dict.fromkeys((*_synonyms(game), *aliases, *short)):
            if words(said) and words(meant):
                meanings["".join(words(said))].append((number, words(meant)))
    return meanings


def _shards(found: Mapping[str, str], meanings: _Meanings, forms: WordForms) -> Iterator[dict[str, object]]:
    """Runs of neighbouring words, so that a word's longer forms are mostly in the same file.

    A word's stems follow its postings, each after a space.
    """
    shard: dict[str, object] = {}
    size = 0
    # JavaScript compares strings in this order.
    for word in sorted(found.keys() | meanings.keys(), key=lambda word: word.encode("utf-16-be")):
        entries = " ".join([found.get(word, ""), *sorted(forms.stems.get(word, ()))])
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
