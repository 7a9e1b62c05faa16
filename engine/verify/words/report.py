"""A game's words, checked in every edition."""

from collections.abc import Iterator

from engine.content.models.entries import Entry, Example, Faq, Ruling, Topic
from engine.problems import Problem
from engine.runtime.replay.trace import TraceStep
from engine.verify.game_prover import Prover
from engine.verify.words.checker import WordCheck, check_words
from engine.verify.words.entry_words import EntryWords
from engine.verify.words.logic_numbers import LogicNumbers


class GameWords:
    def __init__(self, prover: Prover) -> None:
        self.prover = prover
        self._logic: dict[str, LogicNumbers] = {}
        self._checks: dict[tuple[str, int], WordCheck] = {}

    def logic(self, edition: str) -> LogicNumbers:
        if edition not in self._logic:
            self._logic[edition] = LogicNumbers(self.prover.compiler(edition))
        return self._logic[edition]

    def of(self, edition: str, entry: Entry | Topic) -> WordCheck:
        """What is no longer in force is not held to the logic."""
        if isinstance(entry, Ruling) and not entry.in_force:
            return WordCheck()
        if (key := (edition, id(entry))) not in self._checks:
            self._checks[key] = check_words(
                EntryWords(self.prover.compiler(edition), self.logic(edition), entry)
            )
        return self._checks[key]

    def entries(self, edition: str) -> Iterator[Entry | Topic]:
        """A FAQ stands for its examples. A topic has no revisions, so it speaks of the current edition."""
        folder = self.prover.folder
        entries = folder.editions[edition].entries.values()
        inside = {id(example) for each in entries if isinstance(each, Faq) for example in each.examples}
        yield from (each for each in entries if id(each) not in inside)
        yield from folder.topics.values() if edition == list(folder.editions)[-1] else ()

    def problems(self) -> dict[Problem, tuple[TraceStep, ...]]:
        """Each with the run that shows it. There are none until the logic loads and runs."""
        prover, opted_in = self.prover, self.prover.folder.info.bind_words
        editions = prover.folder.editions
        is_broken = any(each.severity == "error" for each in prover.static_problems)
        if is_broken or prover.ran_out or any(each.lost for each in editions.values()):
            return {}
        checks = {
            edition: [
                self.of(edition, each) for each in self.entries(edition) if opted_in or has_bindings(each)
            ]
            for edition in editions
        }
        used = {place for those in checks.values() for each in those for place in each.spare_keys}
        found = {
            edition: [
                problem
                for each in those
                for problem in each.problems
                if problem.code != "stale-binding" or problem.place not in used
            ]
            for edition, those in checks.items()
        }
        traces = {
            key: trace for those in checks.values() for each in those for key, trace in each.problems.items()
        }
        unnamed = dict.fromkeys(problem for those in found.values() for problem in those)
        return {named: traces[each] for each, named in zip(unnamed, prover.by_edition(found), strict=True)}


def game_words(prover: Prover) -> GameWords:
    """The same object for all who ask."""
    first = prover.compiler(next(iter(prover.folder.editions)))
    return first.index.remember(("words", prover), lambda: GameWords(prover))


def has_bindings(entry: Entry | Topic) -> bool:
    examples = entry.examples if isinstance(entry, Faq) else [entry] if isinstance(entry, Example) else []
    return bool(entry.numbers or any(each.numbers or each.asks or each.exception for each in examples))
