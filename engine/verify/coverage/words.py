"""Reverses each Yes or No and adds 1 to each number, and lists those that `check` would let through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from engine.content.models.entries import Entry, Faq, Topic
from engine.content.parsing.nodes import Scalar
from engine.content.prose_claims import Number, numbers_in, opening
from engine.problems import Place
from engine.runtime.replay.trace import Json
from engine.verify.game_prover import Prover
from engine.verify.words.checker import Statement, WordChecker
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
    """The keys under `numbers` still match, as if the editor had made the same slip in them."""
    compiler, logic, game = words.prover.compiler(edition), words.logic(edition), words.prover.folder.id
    name = game if isinstance(entry, Topic) else f"{game}/{entry.id}"
    written = words.of(edition, entry)
    for statement in written.statements:
        kind: Kind = "numbers"
        if number := next((n for n in numbers_in(statement.within) if n.start == statement.start), None):
            checker = WordChecker(compiler, logic, entry, {(statement.within, number.start): _next(number)})
        elif isinstance(entry, Faq) and entry.examples:
            kind, checker = "answers", WordChecker(compiler, logic, _reversed(entry, statement), {})
        else:
            continue
        fresh = (each for each in checker.check().problems if each not in written.problems)
        caught = statement.state == "bound" and any(each.code != "stale-binding" for each in fresh)
        yield WordAlteration(kind, name, statement.place, statement.text, caught)


def _next(number: Number) -> Number:
    if number.form == "yes-no":
        return replace(number, value=1 - number.value)
    step = (number.step or Fraction(1, number.value.denominator)) if number.form == "ratio" else 1
    return replace(number, value=number.value + step)


def _reversed(faq: Faq, word: Statement) -> Faq:
    found = opening(faq.answer)
    opposite = "No." if found and found.is_yes else "Yes."
    rest = faq.answer[word.start + len(word.text) :]
    return faq.model_copy(update={"answer": Scalar.at(opposite + rest, faq.answer.place)})
