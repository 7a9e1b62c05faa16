"""Checks one entry's words in one edition."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.content.models import entries as e
from engine.problems import Place, Problem
from engine.runtime.replay.trace import TraceStep
from engine.verify.words.answers import check_answer, implied_verdict
from engine.verify.words.entry_words import EntryWords, Statement
from engine.verify.words.numbers import check_numbers, printed_values


@dataclass(frozen=True)
class WordCheck:
    """`answer` is the opening word, if examples hold it, and `numbers` are those that are checked.

    `unbound` is whatever claims something and is not checked. `printed` has the words for each `{name}`
    that no example's output fills in. Only `statements` and `problems` take in the words of a FAQ's examples.
    """

    answer: str | None = None
    both_sides: bool = False
    numbers: tuple[str, ...] = ()
    unbound: tuple[str, ...] = ()
    printed: Mapping[str, str] = field(default_factory=dict)
    problems: Mapping[Problem, tuple[TraceStep, ...]] = field(default_factory=dict, compare=False)
    statements: tuple[Statement, ...] = field(default=(), compare=False)
    spare_keys: frozenset[Place] = field(default=frozenset(), compare=False)
    """Keys in use that another edition may leave unused, since any number left unbound there is an error."""

    @property
    def bound(self) -> bool:
        return not self.unbound


def check_words(words: EntryWords) -> WordCheck:
    entry = words.entry
    answer = check_answer(words, entry) if isinstance(entry, e.Faq) else None
    if isinstance(entry, e.Example) and (entry.asks or entry.exception):
        message = "Only a FAQ has a Yes or No to hold. Move this example into one, or use `expect`."
        words.problems[Problem("bad-binding", message, entry.place)] = ()
    printed = dict(printed_values(words))
    statements = (*filter(None, [answer]), *check_numbers(words))
    own = [each for each in statements if any(each.within is text for text in words.own_texts)]
    is_held = answer is not None and answer.state == "bound"
    verdict = implied_verdict(entry, words.language) if isinstance(entry, e.Faq) and not is_held else None
    unbound = (*filter(None, [verdict]), *(each.text for each in own if each.state == "unbound"))
    return WordCheck(
        answer.text if answer and is_held else None,
        is_held and any(each.exception for each in words.examples),
        tuple(dict.fromkeys(each.text for each in own if each.state == "bound" and each is not answer)),
        tuple(dict.fromkeys(unbound)),
        printed,
        words.problems,
        statements,
        frozenset(words.used_keys if words.opted_in and words.has_logic else ()),
    )
