"""What running an example showed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from engine.content.models.entries import Example
from engine.language.ir.json_values import Json
from engine.problems import Problem
from engine.runtime.replay.trace import Replay, TraceStep


@dataclass(frozen=True)
class Claim:
    """One assertion in words. `kind` is its key in the example."""

    kind: str
    subject: str
    expected: str
    actual: str
    held: bool
    vacuous: bool = False
    """True if it proves nothing: no logic can affect it, or it rounds a chance to certain or impossible."""


@dataclass(frozen=True, eq=False)
class Proof:
    """`given`, `replay` and `claims` are those of the first case, or else of the smallest that failed.

    `replay` is the scripted run, or the only run if there is nothing to roll or choose. `trace` is the
    run that shows a failure. `outputs` has the words for each `{name}` in the entry's text.
    """

    example: Example
    problems: tuple[Problem, ...] = ()
    passed: bool = False
    cases: int = 0
    given: Mapping[str, Json] = field(default_factory=dict)
    replay: Replay | None = None
    claims: tuple[Claim, ...] = ()
    outputs: Mapping[str, str] = field(default_factory=dict)
    trace: tuple[TraceStep, ...] = ()
    find_applied: Callable[[], frozenset[str]] = field(default=frozenset, repr=False)
    warnings: tuple[Problem, ...] = ()

    @property
    def vacuous(self) -> bool:
        """Whether it claims only what proves nothing. It then earns no badge, for itself or for a rule."""
        return bool(self.claims) and not self.example.asks and all(each.vacuous for each in self.claims)

    @property
    def applied(self) -> frozenset[str]:
        """The rules that some run of some case applied; if those are too many to try, all that could."""
        return self.find_applied()
