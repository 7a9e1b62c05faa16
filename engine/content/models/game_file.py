"""A game's `game.yaml`."""

import re
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from engine import limits
from engine.content.languages import language_code
from engine.content.models.game_info import FORMAT, EditionInfo, GameInfo, Source
from engine.content.models.ids import folded
from engine.content.models.model_reader import read_as
from engine.content.parsing.nodes import Fields, Scalar
from engine.content.parsing.reader import read_document
from engine.content.problem_log import ProblemLog
from engine.problems import Place, RuleproofError, refusal

Listed = TypeVar("Listed", EditionInfo, Source)


def read_game_file(file: Path, log: ProblemLog) -> GameInfo:
    """Raises if the game's other files cannot be judged: this one is unreadable, or of another format."""
    document = read_document(file)
    if document.root is None and document.problems and not document.lost:
        raise RuleproofError(*document.problems)
    if isinstance(document.root, Fields):
        _check_format(document.root.get(Scalar("format")))
    if document.root is None and not document.problems:
        message = f"This file is empty. Write `format: {FORMAT}` and the game's `title` in it."
        raise refusal("empty-file", message, Place(str(file)))
    info = read_as(GameInfo, document, log)
    if info is None:
        return GameInfo.model_construct(format=FORMAT, title=Scalar(file.parent.name), place=Place(str(file)))
    editions = _distinct(info.editions, "edition", log)
    if len(editions) > limits.EDITIONS:
        message = (
            f"This game has more than the limit of {limits.EDITIONS} editions. Fold the oldest into one."
        )
        raise refusal("limit", message, editions[limits.EDITIONS].place)
    _check_dates(editions, log)
    sources, place = _distinct(info.sources, "source", log), info.language.place
    language = (
        Scalar.at(language_code(info.language, place), place) if info.language != "en" else info.language
    )
    return info.model_copy(update={"editions": editions, "sources": sources, "language": language})


def _check_format(written: object) -> None:
    if not isinstance(written, Scalar) or not re.fullmatch(r"\d{1,9}(\.\d{1,9})?", written):
        return
    if float(written) > FORMAT:
        message = (
            f"This game is in format {written}, which needs a newer Ruleproof: this one reads "
            f"format {FORMAT}. Upgrade Ruleproof, or write `format: {FORMAT}`."
        )
        raise refusal("newer-format", message, written.place)
    if float(written) < FORMAT:
        raise refusal("bad-value", f"There is no format {written}. Write `format: {FORMAT}`.", written.place)


def _distinct(listed: tuple[Listed, ...], noun: str, log: ProblemLog) -> tuple[Listed, ...]:
    kept: dict[str, Listed] = {}
    for each in listed:
        if (first := kept.setdefault(folded(each.id), each)) is not each:
            message = f"The {noun} `{each.id}` is listed twice: here, and at {first.id.place}. Rename one."
            log.error("duplicate-id", message, each.id.place)
            log.lost.add(each.id)
    return tuple(kept.values())


def _check_dates(editions: tuple[EditionInfo, ...], log: ProblemLog) -> None:
    """Listed newest first, the oldest edition would silently pass for the current one."""
    dated = [(edition.date, edition) for edition in editions if edition.date]
    for (earlier, above), (later, edition) in pairwise(dated):
        if later < earlier:
            message = (
                f"`{edition.id}` is dated before `{above.id}`, but is listed after it. Editions go oldest "
                "first, and the last is current. Reorder them, or correct the date."
            )
            log.warning("edition-order", message, edition.place)
