"""A content folder to games: the way into this package."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from engine import limits
from engine.content.checks.cards import card_problems
from engine.content.checks.links import dead_links
from engine.content.checks.references import broken_references
from engine.content.checks.search_words import search_word_problems
from engine.content.checks.stale_faqs import review_problems
from engine.content.checks.symbols import symbol_problems
from engine.content.checks.unique_ids import check_unique
from engine.content.editions import Edition, GameFolder
from engine.content.files import GameFiles, find_games
from engine.content.models.entries import Entry, Topic
from engine.content.models.game_file import read_game_file
from engine.content.models.model_reader import read_as
from engine.content.parsing.reader import Document, read_document
from engine.content.problem_log import ProblemLog
from engine.content.revisions import Timeline
from engine.content.unchecked_game import UncheckedGame
from engine.problems import Place, Problem, RuleproofError, refusal


def read_folder(path: Path) -> tuple[tuple[GameFolder, ...], list[Problem]]:
    """Every game in a content folder, as far as it can be read, and every problem, in file order."""
    problems: list[Problem] = []
    allowance = _SizeBudget()
    try:
        found = {files.id: _read_game(files, problems, allowance) for files in find_games(path, problems)}
    except RuleproofError as error:
        return (), list(error.problems)
    unchecked_games = [unchecked for unchecked in found.values() if unchecked]
    for unchecked in unchecked_games:
        later = chain(
            dead_links(unchecked, found),
            broken_references(unchecked),
            card_problems(unchecked),
            symbol_problems(unchecked.game.info),
            review_problems(unchecked.game),
            search_word_problems(unchecked),
        )
        problems += islice(_distinct(later), limits.PROBLEMS + 1)
        problems += unchecked.log.problems
    return tuple(unchecked.game for unchecked in unchecked_games), _in_order(problems)


def _distinct(problems: Iterable[Problem]) -> Iterator[Problem]:
    """An alias, or an entry with several versions, can show one fault more than once."""
    seen: set[Problem] = set()
    for problem in problems:
        if problem not in seen:
            seen.add(problem)
            yield problem


def _in_order(problems: list[Problem]) -> list[Problem]:
    ordered = sorted(_distinct(problems), key=lambda problem: problem.place)
    if len(ordered) <= limits.PROBLEMS:
        return ordered
    message = f"This is past the limit of {limits.PROBLEMS:,} problems. Mend those above, and run again."
    return [*ordered[: limits.PROBLEMS], Problem("limit", message, ordered[limits.PROBLEMS].place)]


@dataclass
class _SizeBudget:
    """Many files, each within its own limits, must not add up to more than a machine holds."""

    left: int = field(default_factory=lambda: limits.FOLDER_NODES)

    def read(self, file: Path) -> Document:
        document = read_document(file, shared=True)
        self.left -= document.size
        if self.left < 0:
            message = (
                f"With this file the folder is past the limit of {limits.FOLDER_NODES:,} values. "
                "Publish some of its games from another folder."
            )
            raise refusal("limit", message, Place(str(file)))
        return document


def _read_game(files: GameFiles, problems: list[Problem], allowance: _SizeBudget) -> UncheckedGame | None:
    log = ProblemLog()
    try:
        info = read_game_file(files.info, log)
    except RuleproofError as error:
        problems += error.problems
        return None
    log.spellings = info.spellings
    topics = {
        name: topic
        for name, file in files.topics.items()
        if (topic := _topic(file, allowance.read(file), log))
    }
    timeline = Timeline([edition.id for edition in info.editions] or ["current"], log, info.bind_words)
    written = [entry for topic in topics.values() for entry in topic.entries]
    spans = check_unique([list(timeline.spans(entry)) for entry in written], log)
    entries: list[dict[str, Entry]] = [{} for _ in timeline.editions]
    for span in spans:
        for position in span.editions:
            entries[position][span.entry.id] = span.entry
    lost = frozenset(log.lost)
    editions = {
        str(edition): Edition(files.id, str(edition), info, its_entries, lost)
        for edition, its_entries in zip(timeline.editions, entries, strict=True)
    }
    return UncheckedGame(
        GameFolder(files.id, info, topics, editions, files.translations), spans, timeline, log
    )


def _topic(file: Path, document: Document, log: ProblemLog) -> Topic | None:
    if document.root is None and not document.problems:
        message = "This file is empty. Give it a `title` and some entries, or delete it."
        log.error("empty-file", message, Place(str(file)))
    return read_as(Topic, document, log)
