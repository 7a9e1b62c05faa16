"""One game across all of its editions, and the facts about an entry in one of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from functools import cache, cached_property
from typing import TypeVar

from markupsafe import Markup

from engine import Description, Game, Grid, Proof, Rulebook, RuleproofError, entries
from site_builder import addresses
from site_builder.calculators import Calculators
from site_builder.pages import prose
from site_builder.pages.attachments import Attachments
from site_builder.pages.backlinks import Connection, connections, written_connections
from site_builder.pages.entry_summary import Mention, heading, mention
from site_builder.pages.outline import chapters
from site_builder.pages.symbols import Symbols
from site_builder.pages.untranslated import Untranslated

T = TypeVar("T")


def _once_an_entry(work: Callable[[entries.Entry], T]) -> Callable[[entries.Entry], T]:
    """Editions share an unchanged entry as one object, and so share the work on it."""
    done: dict[int, T] = {}

    def cached(entry: entries.Entry) -> T:
        if id(entry) not in done:
            done[id(entry)] = work(entry)
        return done[id(entry)]

    return cached


class Book:
    def __init__(self, rulebook: Rulebook, game_id: str) -> None:
        game = rulebook.game(game_id)
        self.id = game_id
        self.info = game.info
        self.is_draft = False
        """A draft is for `serve` to show at once. It explains no run, and waits for no other page's."""
        self.views = [EditionView(self, rulebook.game(game_id, edition)) for edition in game.editions]
        self.current = self.views[-1]
        self.untranslated = Untranslated([view.game for view in self.views])
        self.last_seen = {id_: view for view in self.views for id_ in view.game.entries}
        """Each entry of any edition, and the last edition that has it."""
        self.latest = {id_: view.game.entries[id_] for id_, view in self.last_seen.items()}
        self.title = heading(game.info.title, self.latest)
        self.chapters = chapters(game_id, game.topics, self.latest)
        self.sources = {source.id: source for source in game.info.sources}
        self.attachments = Attachments(rulebook.path)
        self.symbols = Symbols(game.info, self.attachments)
        self.calculators = Calculators(
            [asdict(icon) for icon in self.symbols.icons.values()], self.untranslated
        )
        self._read = {game_id: game}
        self.mention = _once_an_entry(lambda entry: mention(game_id, entry, self.latest, game.info.sources))
        self.written_connections = _once_an_entry(written_connections)
        self._rulebook = rulebook
        self._parse = cache(lambda text, place, root: prose.parse(text, place, self.attachments, root))

    @cached_property
    def by_model(self) -> bool:
        """Whether this is a translation that a model made."""
        game = self.current.game
        return game.language != game.info.language and game.shares[game.language].by_model

    @cached_property
    def original(self) -> "Book":
        """The same game, in the language that it was written in."""
        return Book(self._rulebook.translated(self.info.language), self.id)

    def holds_for(self, rulebook: Rulebook) -> bool:
        """Whether all that has been written from this book is true of that rulebook too."""
        return all(id_ in rulebook.games and rulebook.game(id_) is game for id_, game in self._read.items())

    def having(self, id_: str) -> list["EditionView"]:
        return [view for view in self.views if id_ in view.game.entries]

    def has_had_number(self, id_: str, number: str) -> bool:
        return any(getattr(view.game.entries.get(id_), "number", None) == number for view in self.views)

    def parse(self, text: str, root: str) -> prose.Prose:
        return self._parse(text, getattr(text, "place", self.info.place), root)

    def mention_elsewhere(self, game_id: str, entry_id: str) -> Mention:
        game = self._read[game_id] = self._rulebook.game(game_id)
        editions = [self._rulebook.game(game_id, edition) for edition in reversed(game.editions)]
        entry = next(filter(None, (_named(each, entry_id) for each in editions)))
        return mention(game_id, entry, game.entries, game.info.sources)


class EditionView:
    """One edition. Each question is about one id, and has an answer that can be compared."""

    def __init__(self, book: Book, game: Game) -> None:
        self.book = book
        self.game = game
        self.id = game.edition
        self.info = next((each for each in game.info.editions if each.id == self.id), None)
        self.title = (self.info and self.info.title) or self.id
        self.date = self.info.date if self.info else None
        self._proofs = cache(game.proofs)
        self._description: Callable[[str], Description] = cache(game.describe)

    @property
    def original(self) -> "EditionView":
        return self.book.original.views[self.book.views.index(self)]

    def entry(self, id_: str) -> entries.Entry:
        """An entry that this edition lacks is given as it last stood."""
        return self.game.entries.get(id_) or self.book.latest.get(id_) or self._renamed[id_]

    def mention(self, id_: str) -> Mention:
        game, _, id_ = id_.rpartition("/")
        if game and game != self.book.id:
            return self.book.mention_elsewhere(game, id_)
        return self.book.mention(self.entry(id_))

    def proofs(self, id_: str) -> tuple[Proof, ...]:
        provable = isinstance(self.game.entries.get(id_), entries.Faq | entries.Example)
        proofs = self._proofs(id_) if provable else ()
        if problems := [problem for proof in proofs if not proof.passed for problem in proof.problems]:
            raise RuleproofError(*problems)  # `serve` writes the open page before the check has ended.
        return proofs

    def real_proofs(self, id_: str) -> list[Proof]:
        return [each for each in self.proofs(id_) if not each.vacuous]

    def outputs(self, id_: str) -> Mapping[str, str]:
        """What `{name}` prints in an entry's text."""
        if id_ not in self.game.entries or "{" not in (self.entry(id_).body or ""):
            return {}
        if self.game.language != self.book.info.language and self.entry(id_).body in self.book.untranslated:
            return self.original.outputs(id_)  # In English words, a German `1.000` would read as one.
        return proofs[0].outputs if (proofs := self.proofs(id_)) else self.game.words(id_).printed

    def connections(self, id_: str) -> Sequence[Connection]:
        return self._connections.get(id_, ())

    def holder(self, id_: str) -> str | None:
        """The FAQ that an example is written in, if any."""
        if not isinstance(self.entry(id_), entries.Example):
            return None
        return next((other for way, other in self.connections(id_) if way == "holds"), None)

    def unreviewed(self, id_: str) -> tuple[str, ...]:
        return tuple(doubt.rule for doubt in self.game.doubts(id_))

    def is_untranslated(self, id_: str) -> bool:
        """Whether any of an entry's texts fell back to the original."""
        return bool(self.game.untranslated(self.entry(id_)))

    def description(self, id_: str) -> Description:
        return self._description(id_)

    def module(self, id_: str) -> str:
        return "" if self.book.is_draft else self.game.javascript(id_, odds=False)

    def charts(self, id_: str) -> tuple[Grid, ...]:
        return self.game.charts(id_)

    def calculator(self, id_: str) -> Markup:
        return self.book.calculators.embed(self.game, id_, addresses.entry_to_root())

    @cached_property
    def _connections(self) -> Mapping[str, Sequence[Connection]]:
        return connections(self.game, self.book.written_connections, not self.book.is_draft)

    @cached_property
    def _renamed(self) -> Mapping[str, entries.Entry]:
        return {old: self.entry(id_) for id_, entry in self.book.latest.items() for old in entry.formerly}


def _named(game: Game, id_: str) -> entries.Entry | None:
    return game.entries.get(id_) or next(
        (each for each in game.entries.values() if id_ in each.formerly), None
    )
