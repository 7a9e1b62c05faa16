"""What is wrong with some content, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple


class Place(NamedTuple):
    """A position in a file, counted from 1. `file` opens from the working directory."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


NOWHERE = Place("", 0, 0)
"""The place of what came from no file, such as an argument."""


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault. Its message names the cause and says what to write; its code is in the manual."""

    code: str
    message: str
    place: Place = NOWHERE
    severity: Literal["error", "warning"] = "error"
    advisory: bool = False
    """True of a warning that `--strict` lets pass, because older content must keep passing."""

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place.file else ""
        return f"{where}{self.severity} [{self.code}]: {self.message}"

    def as_json(self) -> dict[str, object]:
        return {"severity": self.severity, "code": self.code, **self.place._asdict(), "message": self.message}


class RuleproofError(Exception):
    """The one error that Ruleproof raises: content is wrong, or a run is refused."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(code: str, message: str, place: Place = NOWHERE) -> RuleproofError:
    """An error of one problem, ready to raise."""
    return RuleproofError(Problem(code, message, place))


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence to end a message with: the nearest known word, else the first few of them."""
    words = sorted(set(known))
    if near := get_close_matches(word[:100], words, n=1):
        return f" Did you mean `{near[0]}`?"
    if not words:
        return ""
    listed = ", ".join(f"`{each}`" for each in words[:12])
    return f" Write one of {listed}{', ...' if len(words) > 12 else '.'}"
