"""One entry in one edition, as the checks of its words see it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from engine.content.checks.rule_equality import has_logic
from engine.content.models import entries as e
from engine.content.models.markup import place_in
from engine.content.parsing.nodes import Scalar
from engine.language.compiler import Compiler
from engine.problems import Place, Problem, RuleproofError
from engine.runtime.replay.trace import TraceStep
from engine.verify.words.example_runs import ExampleRuns, situation
from engine.verify.words.logic_numbers import LogicNumbers
from engine.verify.words.quantities import HOLE, Quantity


@dataclass(frozen=True)
class Statement:
    """A Yes, a No or a number, as written. `start` is its offset in `within`."""

    text: str
    within: Scalar
    start: int
    state: Literal["bound", "unbound"]
    is_given: bool = False
    """It is bound only to what its example was given, so no rule confirms it."""

    @property
    def place(self) -> Place:
        return place_in(self.within, self.start)


@dataclass(frozen=True)
class Slip:
    """One text, to be read as if it said `typed`. Keys are matched against `quoted`.

    If that is the text as it was, the editor has made the same slip in the keys.
    """

    text: Scalar
    typed: str
    quoted: str


class EntryWords:
    """It gathers the problems. Without `explain`, no proposals and no failing runs are looked for."""

    def __init__(
        self,
        compiler: Compiler,
        logic: LogicNumbers,
        entry: e.Entry | e.Topic,
        slip: Slip | None = None,
        explain: bool = True,
    ) -> None:
        self.compiler, self.logic, self.entry = compiler, logic, entry
        self.slip, self.explains = slip, explain
        self.examples = (
            (entry,) if isinstance(entry, e.Example) else entry.examples if isinstance(entry, e.Faq) else ()
        )
        self.owners: list[str] = [] if isinstance(entry, e.Topic) else [entry.id]
        self.owners += entry.rules if isinstance(entry, e.Faq) else ()
        self.opted_in = compiler.edition.info.bind_words
        self.language = str(compiler.edition.info.language)
        self.problems: dict[Problem, tuple[TraceStep, ...]] = {}
        self.used_keys: set[Place] = set()

    @property
    def own_texts(self) -> list[Scalar]:
        entry = self.entry
        own = (entry.intro,) if isinstance(entry, e.Topic) else (entry.heading, entry.body)
        return [text for text in own if isinstance(text, Scalar)]

    @property
    def has_logic(self) -> bool:
        entry = self.entry
        if isinstance(entry, e.Rule):
            return has_logic(entry) or self.logic.is_carried_out(entry.id)
        return isinstance(entry, e.Procedure) or bool(self.examples)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except RuleproofError as error:
            self.problems |= dict.fromkeys(error.problems, ())

    def texts(self) -> Iterator[tuple[Scalar, Sequence[e.Example], bool]]:
        """Each with the examples that it speaks of, and whether its numbers have to be bound."""
        entry = self.entry
        yield from ((text, self.examples, self.has_logic) for text in self.own_texts)
        for example in self.examples if isinstance(entry, e.Faq) else ():
            yield from ((text, [example], True) for text in (example.title, example.text) if text)

    def called(self, example: e.Example) -> str:
        position = next(at for at, each in enumerate(self.examples, 1) if each is example)
        return f"example {position}" if len(self.examples) > 1 else "the example"

    def measure(self, binding: Scalar | e.Situation, example: e.Example | None) -> list[Quantity]:
        if isinstance(binding, e.Situation):
            fields = {name: value for name, value in binding if name != "value"}
            stands_for = self.logic.situations.setdefault(id(binding), situation(**fields))
            return ExampleRuns(self.compiler, stands_for).measure(binding.value)
        if HOLE.search(binding):
            return [self.logic.quoted(binding, self.owners)]
        if example is None:
            return self.logic.value(binding, self.entry)
        runs = ExampleRuns(self.compiler, example)
        return runs.measure(binding) if runs.can_run else []
