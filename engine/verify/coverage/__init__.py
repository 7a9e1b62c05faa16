"""Alters each piece of logic in turn, and lists the alterations that no example notices."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, TypeAlias

from engine.content.editions import GameFolder
from engine.language.ir.json_values import Json
from engine.progress import Progress
from engine.verify.coverage.mutants import MutationTester
from engine.verify.coverage.survivors import Survivor, survivor
from engine.verify.coverage.words import WordCoverage, cover_words
from engine.verify.game_prover import Prover
from engine.verify.process_pool import Job, cores, workers

__all__ = ["Coverage", "Survivor", "cover"]

_Task: TypeAlias = tuple[str, int]
"""A game, and the position of one of its mutants."""

_WORTH_A_PROCESS = 150
_CHUNK = 8
_ALL_SEARCHES, _ONE_SEARCH = 12_000_000, (100_000, 1_000_000)
"""Units of work to share among the survivors, and the least and most that one gets."""


@dataclass(frozen=True)
class Coverage:
    """`games` has, for each, how many alterations were caught and how many there were."""

    games: Mapping[str, tuple[int, int]]
    survivors: tuple[Survivor, ...]
    words: WordCoverage

    @property
    def caught(self) -> int:
        return sum(caught for caught, _ in self.games.values())

    @property
    def mutants(self) -> int:
        return self.caught + len(self.survivors)

    @property
    def percent(self) -> Fraction:
        return Fraction(100 * self.caught, self.mutants) if self.mutants else Fraction(100)

    def as_json(self) -> dict[str, Json]:
        survivors = [each.as_json() for each in self.survivors]
        return {
            "mutants": self.mutants,
            "caught": self.caught,
            "survivors": survivors,
            "words": self.words.as_json(),
        }


def _is_caught(testers: Mapping[str, MutationTester], task: _Task) -> bool | None:
    """None if the alteration does not load."""
    tester = testers[task[0]]
    mutant = tester.mutants[task[1]]
    compilers = tester.compilers(mutant)
    return None if compilers is None else tester.is_caught(mutant, compilers)


def _survivor(work: int, testers: Mapping[str, MutationTester], task: _Task) -> Survivor:
    tester = testers[task[0]]
    return survivor(tester, tester.mutants[task[1]], work)


def _tester(folder: GameFolder) -> MutationTester:
    return MutationTester(Prover(folder))


def _workers(
    testers: Mapping[str, MutationTester], count: int
) -> AbstractContextManager[Callable[[Job, Iterable[_Task], int], Iterator[Any]]]:
    if count < 2:
        return nullcontext(lambda job, tasks, _: map(partial(job, testers), tasks))
    return workers(count, [each.prover.folder for each in testers.values()], _tester)


def cover(provers: Sequence[Prover], progress: Progress) -> Coverage:
    """Every example of these games must pass. The result does not depend on how many cores there are."""
    testers = {str(each.folder.id): MutationTester(each) for each in provers}
    tasks = [(game, at) for game, tester in testers.items() for at in range(len(tester.mutants))]
    verdicts: dict[_Task, bool | None] = {}
    survivors: list[Survivor] = []
    with _workers(testers, min(cores(), len(tasks) // _WORTH_A_PROCESS)) as run:
        for task, verdict in zip(tasks, run(_is_caught, tasks, _CHUNK), strict=True):
            verdicts[task] = verdict
            progress(f"{task[0]}/{testers[task[0]].mutants[task[1]].entry}", len(verdicts), len(tasks))
        missed = [task for task in tasks if verdicts[task] is False]
        work = sorted([*_ONE_SEARCH, _ALL_SEARCHES // max(1, len(missed))])[1]
        for each in run(partial(_survivor, work), missed, 1):
            survivors.append(each)
            progress(f"a situation for {each.rule}", len(survivors), len(missed))
    by_game = {game: [verdicts[task] for task in tasks if task[0] == game] for game in testers}
    games = {game: (those.count(True), len(those) - those.count(None)) for game, those in by_game.items()}
    return Coverage(games, tuple(survivors), cover_words(provers))
