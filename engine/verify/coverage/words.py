"""Reverses each Yes or No and adds 1 to each number, and lists those that `check` would let through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Literal

from engine.content.models.entries import Entry, Faq, Topic
from engine.content.parsing.nodes import Scalar
from engine.content.prose_claims import Number, numbers_in, opening
from engine.content.vocabulary import each_word, vocabulary
from engine.language.ir.json_values import Json
from engine.problems import Place
from engine.verify.game_prover import Prover
from engine.verify.words.checker import check_words
from engine.verify.words.entry_words import EntryWords, Slip, Statement
from engine.verify.words.report import GameWords, game_words

Kind = Literal["answers", "numbers"]


@dataclass(frozen=True)
class WordAlteration:
    """`entry` is `game/id`, or a game's id alone for a topic's intro."""

    kind: Kind
    entry: str
    place: Place
    text: str
    caught: bool


@dataclass(frozen=True)
class WordCoverage:
    alterations: tuple[WordAlteration, ...]

    @property
    def survivors(self) -> list[WordAlteration]:
        return [each for each in self.alterations if not each.caught]

    def counts(self, kind: Kind) -> tuple[int, int]:
        """How many were caught, and how many there were."""
        those = [each.caught for each in self.alterations if each.kind == kind]
        return sum(those), len(those)

    def as_json(self) -> dict[str, Json]:
        kinds: tuple[Kind, ...] = ("answers", "numbers")
        counts = {
            str(kind): dict(zip(("caught", "altered"), self.counts(kind), strict=True)) for kind in kinds
        }
        survivors = [
            {"kind": each.kind, "entry": each.entry, **each.place._asdict(), "text": each.text}
            for each in self.survivors
        ]
        return {**counts, "survivors": survivors}


def cover_words(provers: Sequence[Prover]) -> WordCoverage:
    """These games must pass `check`. Words that editions share count once, and any of them may object."""
    found: dict[Place, WordAlteration] = {}
    for prover in provers:
        words = game_words(prover)
        for edition in prover.folder.editions:
            for entry in words.entries(edition):
                for each in _alterations(words, edition, entry):
                    if each.caught or each.place not in found:
                        found[each.place] = each
    return WordCoverage(tuple(found[place] for place in sorted(found)))


def _alterations(words: GameWords, edition: str, entry: Entry | Topic) -> Iterator[WordAlteration]:
    """A slip in a number must be caught both if it is made in the words alone, and in their keys too."""
    read = partial(EntryWords, words.prover.compiler(edition), words.logic(edition), explain=False)
    game, written = words.prover.folder.id, words.of(edition, entry)
    name = game if isinstance(entry, Topic) else f"{game}/{entry.id}"
    language = words.prover.folder.info.language
    for statement in written.statements:
        kind: Kind = "numbers"
        text = statement.within
        if number := next(
            (each for each in numbers_in(text, language) if each.start == statement.start), None
        ):
            typed = text[: number.start] + _next(number, language) + text[number.end :]
            altered = [read(entry, Slip(text, typed, quoted)) for quoted in (typed, text)]
        elif isinstance(entry, Faq) and entry.examples:
            kind, altered = "answers", [read(_reversed(entry, statement, language))]
        else:
            continue
        caught = all(check_words(each).problems.keys() - written.problems.keys() for each in altered)
        yield WordAlteration(kind, name, statement.place, statement.text, caught)


def _next(number: Number, language: str) -> str:
    """It is written without its sign and unit, which stay."""
    value = abs(number.value)
    match number.form:
        case "yes-no":
            return _answer(not value, language)
        case "dice":
            return f"{number.dice_count or ''}D{value + 1}"
        case "ratio":
            return f"{value.numerator + 1}/{value.denominator}"
        case "plain" | "signed" | "percent":
            return f"{Decimal(value.numerator) / value.denominator + 1:f}"


def _answer(is_yes: bool, language: str) -> str:
    words = vocabulary(language)
    return each_word(words.yes if is_yes else words.no)[0]


def _reversed(faq: Faq, word: Statement, language: str) -> Faq:
    found = opening(faq.answer, language)
    opposite = f"{_answer(not (found and found.is_yes), language).capitalize()}."
    rest = faq.answer[word.start + len(word.text) :]
    return faq.model_copy(update={"answer": Scalar.at(opposite + rest, faq.answer.place)})
