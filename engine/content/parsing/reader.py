"""YAML text to located nodes, reading on past faults so that one run reports them all."""

import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, main
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from engine import limits
from engine.content.parsing.characters import SOFT_BREAK, UNPRINTABLE, named
from engine.content.parsing.decoding import read_text
from engine.content.parsing.masks import mask_valid
from engine.content.parsing.nodes import Node, words_in
from engine.content.parsing.skip_broken_entry import without_entry
from engine.content.parsing.syntax_errors import ParseFailure, diagnosed, place_at
from engine.content.parsing.tree_builder import TreeBuilder
from engine.problems import Place, Problem, RuleproofError, refusal

C_PARSER: Any = getattr(main, "CParser", None)
"""None where ruamel's extension is not installed."""

_MOST_FAULTS = 100
_SHORT_FILE = 50_000
_PURE_COST = 4
"""The pure parser is several times slower, so it gets this much less of the limits on a file."""


@dataclass
class Document:
    """What could be read of a file. `lost` has the words of what could not."""

    root: Node | None = None
    problems: list[Problem] = field(default_factory=list)
    lost: set[str] = field(default_factory=set)
    whole: bool = True
    """False if a part of the text had to be cut out to read the rest."""
    size: int = 0
    """What reading it took, counted in values, with long text as several."""


def read_yaml(path: Path) -> tuple[Node | None, list[Problem]]:
    """A file's one document. It is None if the file is empty, or if some of it cannot be read."""
    return _whole(read_document(path))


def parse_yaml(text: str, file: str) -> tuple[Node | None, list[Problem]]:
    """Like `read_yaml`, for text in hand. `file` is only for places."""
    return _whole(_RecoveringParser(text.replace("\r\n", "\n").replace("\r", "\n"), file).document())


def read_document(path: Path, shared: bool = False) -> Document:
    """A `shared` one may be handed out again while the file is the same, so it must not be altered."""
    try:
        text = read_text(path)
    except RuleproofError as error:
        return Document(problems=list(error.problems))
    if shared and len(text) <= _SHORT_FILE:
        return _cached_document(text, str(path))
    return _RecoveringParser(text, str(path)).document()


@lru_cache(maxsize=64)
def _cached_document(text: str, file: str) -> Document:
    """`serve` reads the whole folder after each save, and most of it is as it was."""
    return _RecoveringParser(text, file).document()


def _whole(document: Document) -> tuple[Node | None, list[Problem]]:
    return (document.root if document.whole else None), document.problems


class _RecoveringParser:
    """Parses a text again after each fault, with the fault mended or its entry cut out."""

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.result = Document()
        self.text = self.original = self._printable(text)

    def document(self) -> Document:
        try:
            self._read()
        except RuleproofError as error:
            self.result.problems += error.problems
        if self.result.root is None and self.result.problems:
            self.result.lost = words_in(self.original)
        self.result.problems.sort(key=lambda problem: problem.place)
        return self.result

    def _printable(self, text: str) -> str:
        text = SOFT_BREAK.sub(" ", text.lstrip("\ufeff"))
        if found := UNPRINTABLE.search(text):
            message = f"YAML does not allow {named(found[0])}. Delete it, and any others like it."
            self.result.problems.append(
                Problem("bad-character", message, place_at(text, found.start(), self.file))
            )
            return UNPRINTABLE.sub(" ", text)
        return text

    def _read(self) -> None:
        outcome = self._parse(self.text)
        while isinstance(outcome, ParseFailure):
            if self.result.size >= 2 * limits.FILE_NODES or len(self.result.problems) >= _MOST_FAULTS:
                self.result.problems.append(diagnosed(self.text, outcome, self.file)[0].problem)
                return
            if (onward := self._past(outcome)) is None:
                return
            outcome = onward
        self.result.root = outcome.root
        self.result.problems += outcome.problems
        self.result.lost |= outcome.lost

    def _past(self, fault: ParseFailure) -> Document | ParseFailure | None:
        """Reports a fault, and gives the outcome of reading on, if that can be done."""
        *guesses, last_resort = diagnosed(self.text, fault, self.file)
        for guess in guesses:
            outcome = self._parse(guess.mended)
            if isinstance(outcome, Document) or outcome.index >= guess.end:
                self.result.problems.append(guess.problem)
                self.text = guess.mended
                return outcome
        self.result.problems.append(last_resort.problem)
        rest, cut = without_entry(self.text, last_resort.problem.place.line)
        if not cut.strip():
            return None
        self.text, self.result.whole = rest, False
        self.result.lost |= words_in(cut)
        return self._parse(rest)

    def _parse(self, text: str) -> Document | ParseFailure:
        """The C parser is quick, but refuses a little valid YAML, so the pure one has the last word.

        The commonest such YAML is masked first, which keeps a large file of FAQs quick.
        """
        if C_PARSER is None:
            return self._build(text, _pure_events(text), _PURE_COST)
        outcome = self._build(text, _quick_events(text), 1)
        if (
            isinstance(outcome, ParseFailure)
            and outcome.may_be_valid(text)
            and (masked := mask_valid(text)) != text
        ):
            outcome = self._build(masked, _quick_events(masked), 1)
        if isinstance(outcome, Document) or not outcome.may_be_valid(text):
            return outcome
        with suppress(RuleproofError):
            second = self._build(text, _pure_events(text), _PURE_COST)
            if isinstance(second, Document) or second.index > outcome.index:
                return second
        return outcome

    def _build(self, text: str, events: Iterable[Any], cost: int) -> Document | ParseFailure:
        if cost > 1 and len(text) > (most := limits.FILE_BYTES // cost):
            message = (
                f"Without ruamel's C extension, this file is over the limit of {most:,} characters. "
                "Split it, or install `ruamel.yaml.clib`."
            )
            raise refusal("limit", message, Place(self.file))
        tree = TreeBuilder(text, self.file, text != self.original, limits.FILE_NODES // cost)
        try:
            with warnings.catch_warnings(action="ignore"):
                return Document(tree.build(events), tree.log.problems, tree.log.lost)
        except MarkedYAMLError as error:
            return ParseFailure.of(error, tree)
        except (YAMLError, AssertionError, ValueError, OverflowError):
            # The parsers give no place for a `%YAML` version or a `\U` escape that cannot exist.
            found = re.search(r"^%|\\[Uu]|%[0-9a-fA-F]", text, re.MULTILINE)
            return ParseFailure(found.start() if found else 0, "an impossible directive or escape")
        finally:
            self.result.size += (tree.count + len(text) // 25) * cost


def _quick_events(text: str) -> Iterable[Any]:
    return iter(C_PARSER(text).get_event, None)


def _pure_events(text: str) -> Iterable[Any]:
    events: Iterable[Any] = YAML(typ="safe", pure=True).parse(text)
    return events
