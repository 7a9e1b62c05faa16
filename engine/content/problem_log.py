"""What reading a game has found wrong so far."""

from collections.abc import Collection
from dataclasses import dataclass, field

from engine.problems import Place, Problem, suggestion

_MOST_COMPARISONS = 300_000


@dataclass
class ProblemLog:
    problems: list[Problem] = field(default_factory=list)
    lost: set[str] = field(default_factory=set)
    """The words of whatever had to be left out."""
    comparisons: int = 0
    spellings: Collection[str] = ()
    """The ways in which this game writes its symbols, once `game.yaml` has been read."""

    def error(self, code: str, message: str, place: Place) -> None:
        self.problems.append(Problem(code, message, place))

    def warning(self, code: str, message: str, place: Place) -> None:
        self.problems.append(Problem(code, message, place, "warning"))

    def may_search(self, known: Collection[str]) -> bool:
        """Seeking a near word costs a comparison with each known one, so a flood of slips gets no advice."""
        self.comparisons += len(known) + 10
        return self.comparisons <= _MOST_COMPARISONS

    def suggestion(self, word: str, known: Collection[str]) -> str:
        return suggestion(word, known) if self.may_search(known) else ""
