"""One game's translation into one language: what of it holds, what is stale, and what is wrong."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from engine.content.editions import GameFolder
from engine.content.models.entries import Card
from engine.content.models.game_info import GameInfo
from engine.content.parsing.nodes import Scalar, Translated
from engine.content.translations.checks import message_problems
from engine.content.translations.matching import Key, key_of, matched
from engine.content.translations.originals import NAME, Original, Rewriter, topic_context
from engine.content.translations.po_checks import file_problems, header
from engine.content.translations.po_file import PoMessage, read_po
from engine.problems import Problem, RuleproofError

_FOR_SEARCH = "No page shows this. Write what a player would type to search for it."


@dataclass(frozen=True)
class Share:
    """Counts of texts. One that is `stale` is not `translated`."""

    total: int
    translated: int
    stale: int
    by_model: bool
    """Whether the file says that a model translated it."""


def template(texts: Sequence[Original], info: GameInfo) -> list[PoMessage]:
    """One message for each different text of each entry, with nothing translated."""
    found: dict[Key, PoMessage] = {}
    home = Path(info.place.file).parent
    files = {each.text.place.file for each in texts}
    names = {file: Path(file).relative_to(home).as_posix() if file else "" for file in files}
    for each in texts:
        notes = (each.field, _FOR_SEARCH) if each.is_for_search else (each.field,)
        message = PoMessage(
            each.text.strip(), "", each.context, notes=notes, file=names[each.text.place.file]
        )
        found.setdefault(key_of(each.context, each.text), message)
    return list(found.values())


class Translation:
    """Only `words` may be shown: they are neither stale, fuzzy, obsolete nor in error."""

    def __init__(self, folder: GameFolder, texts: Sequence[Original], language: str) -> None:
        self.language = language
        self._folder = folder
        self.problems: list[Problem] = []
        try:
            saved = read_po(folder.translations[language])
        except RuleproofError as error:
            saved, self.problems = [], list(error.problems)
        self.is_readable = not self.problems
        self.problems += _file_faults(saved, language)
        current = matched(template(texts, folder.info), saved)[0]
        self.wanted = {key_of(each.context, each.id): each for each in current}
        self.messages = {
            key: each for key, each in self.wanted.items() if each.string.strip() and not each.obsolete
        }
        stale = [each for each in self.messages.values() if each.fuzzy]
        self.words = {key: each.string.strip() for key, each in self.messages.items() if not each.fuzzy}
        for text in texts:
            if (key := key_of(text.context, text.text)) in self.words:
                found = list(message_problems(text, self.messages[key], folder.info, language))
                self.problems += found
                if any(each.severity == "error" for each in found):
                    del self.words[key]
        self.problems += map(self._gone_stale, stale)
        by_model = header(saved, "X-Translated-By") == "model"
        self.share = Share(len(current), len(self.words), len(stale), by_model)

    def _gone_stale(self, message: PoMessage) -> Problem:
        what = f"The translation of `{message.context}` ({message.notes[0]})"
        why = "is stale, since the original has changed" if message.previous else "is marked as fuzzy"
        text = (
            f"{what} {why}. Readers get the original. Run `ruleproof translate {self.language} --game "
            f"{self._folder.id}`, correct the translation, and clear its fuzzy mark."
        )
        return Problem("stale-translation", text, message.place, "warning", advisory=True)

    @cached_property
    def names(self) -> dict[str, str]:
        """Logic speaks of a card that has some by its id, which the card's title translates."""
        cards = {
            re.sub("[-_]", " ", card.id): title
            for edition in self._folder.editions.values()
            for card in edition.entries.values()
            if isinstance(card, Card) and card.has_effects
            if (title := self.words.get(key_of(card.id, card.title)))
        }
        return cards | {name: words for (context, name), words in self.words.items() if context == NAME}

    def folder(self) -> GameFolder:
        """The game with its texts in this language. Each keeps the original's place, for its pictures."""
        original, rewrite = self._folder, Rewriter(self._folder.info, self._text)
        info = rewrite(original.info)
        editions = {
            id_: replace(each, info=info, entries={key: rewrite(one) for key, one in each.entries.items()})
            for id_, each in original.editions.items()
        }
        topics = {path: rewrite(each, topic_context(path)) for path, each in original.topics.items()}
        return replace(original, info=info, topics=topics, editions=editions)

    def _text(self, original: Original) -> Scalar:
        words = self.words.get(key_of(original.context, original.text))
        return Translated.at(words, original.text.place) if words else original.text


def _file_faults(saved: Sequence[PoMessage], language: str) -> Iterator[Problem]:
    yield from file_problems(saved, language)
    for each in (each for each in saved if each.plural and each.string and not each.obsolete):
        message = "A game's texts have no plural forms. Write one `msgid` and one `msgstr`."
        yield Problem("po-syntax", message, each.place)
