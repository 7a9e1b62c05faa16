"""What every expression of a run shares: the work that is left, and the notes being taken."""

from engine import limits
from engine.language.ir.terms import Formula
from engine.language.ir.values import Data
from engine.problems import Place, RuleproofError, refusal
from engine.runtime.replay.trace import Measurement, Reading


class OpenRuling(Exception):
    """The rules do not say: the run ends as open at `rule`."""

    def __init__(self, rule: str) -> None:
        self.rule = rule


class EvaluationError(Exception):
    """A refusal from below the level that knows its place."""

    def __init__(self, code: str, message: str) -> None:
        self.code = code
        self.message = message

    def within(self, formula: Formula) -> RuleproofError:
        return refusal(self.code, f"In `{formula.text}`: {self.message}", formula.place)

    def at(self, place: Place) -> RuleproofError:
        return refusal(self.code, self.message, place)


class Run:
    """Each of `applied`, `readings` and `measurements` is None unless someone wants it noted."""

    __slots__ = ("applied", "cap", "drop_searches", "left", "measurements", "readings", "refusers")

    def __init__(self, work: int = limits.WORK) -> None:
        self.left = work
        self.cap: int | None = None
        """While odds are worked out: totals from this up may stand as one. See `engine.runtime.tails`."""
        self.applied: set[str] | None = None
        self.readings: dict[Data, Reading] | None = None
        self.measurements: list[Measurement] | None = None
        self.refusers: tuple[str, ...] = ()
        """While `applied` is noted: the rules for which the yes/no value last read was no."""
        self.drop_searches = False
        """Drop the measurements of a value that makes several, such as one that looks for the nearest."""

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise EvaluationError(
                "limit",
                f"This needs more than the limit of {limits.WORK:,} units of work. "
                "Use fewer dice, rounds, cases or pieces, or keep less of each roll.",
            )
