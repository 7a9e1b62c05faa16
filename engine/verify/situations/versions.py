"""One version of a procedure, and the facts of its runs and its odds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.content.models.entries import Procedure
from engine.content.parsing.nodes import Scalar
from engine.language.boards.board import as_board
from engine.language.compiler import Compiler
from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.inputs import board_input
from engine.language.ir.terms import BOARD_VARIABLE, Formula, Op, Term, Var
from engine.language.ir.values import Data
from engine.language.ir.walk import steps_in
from engine.language.wording.values import localize
from engine.messages import _
from engine.problems import RuleproofError
from engine.runtime.odds import odds
from engine.runtime.replay.runner import ReplayError, replay
from engine.runtime.run_state import Run
from engine.verify.situations import answers as a
from engine.verify.situations.seeded_runs import SeededScript


class OutOfWork(Exception):
    """The work that was allowed did not suffice, which says nothing about the rules."""


@dataclass(frozen=True)
class RunResult:
    facts: a.Facts
    play: SeededScript
    verdict: str | None


class Version:
    """`renamed` gives the ids by which its rules are known in the version that it is compared with."""

    def __init__(self, compiler: Compiler, id_: str, renamed: Mapping[str, str] | None = None) -> None:
        self.compiler, self._renamed = compiler, renamed or {}
        compiled = compiler.compiled(id_)
        self.program = program = compiled.program
        self.labels = {each.name: each.label for each in program.outputs}
        self.terms: dict[a.Aspect, Term] = {
            ("output", each.name): Var(each.variable, each.type) for each in program.outputs
        }
        self._board = board_input(program.inputs)
        if any(BOARD_VARIABLE in step.writes for step in program.body):
            self.terms[a.BOARD] = Var(BOARD_VARIABLE, t.BOARD)
        if program.verdict:
            sayings = compiler.index.entry(Scalar(id_), Procedure).verdict
            self.terms[a.VERDICT] = compiler.said(compiled, sayings).term
        self.has_events_or_choices = any(isinstance(each, p.Event | p.Choose) for each in steps_in([program]))
        self._questions: dict[tuple[a.Aspect, ...], Formula] = {}

    def _open(self, rule: str) -> dict[a.Aspect, a.FormattedValue]:
        """It is compared by its id, and told by its title."""
        by_id = a.words(_("rule `{rule}`", rule=self._renamed.get(rule, rule)))
        entry = self.compiler.index.edition.entries.get(rule)
        name = entry and (entry.heading or getattr(entry, "number", None))
        return {a.OPEN: a.FormattedValue(by_id.json, str(name)) if name else by_id}

    def _formatted(self, value: Data, aspect: a.Aspect, given: Mapping[str, Data]) -> a.FormattedValue:
        return a.formatted(
            value, self.terms[aspect].type, as_board(given[self._board]) if self._board else None
        )

    def play(
        self, given: Mapping[str, Data], play: SeededScript, aspects: Sequence[a.Aspect], run: Run
    ) -> RunResult:
        try:
            done = replay(self.program, given, play, run)
        except ReplayError as error:
            return RunResult(_refused(error, run), play, None)
        row = self._open(done.open) if done.open else {}
        for aspect in () if done.open else aspects:
            term = self.terms.get(aspect)
            if aspect == a.VERDICT:
                row[aspect] = a.words(done.verdict or "none")
            elif isinstance(term, Var):
                row[aspect] = self._formatted(done.state[term.name], aspect, given)
            else:
                row[aspect] = a.words("none")  # Only the other version alters the board.
        events = (
            " ".join(map(localize, [each.name or "", *each.values["about"]]))
            for each in done.trace
            if each.kind == "event"
        )
        row[a.EVENTS] = a.words(", ".join(events) or "none")
        return RunResult(a.tallied([(row, Fraction(1))]), play, done.verdict)

    def odds(self, given: Mapping[str, Data], aspects: Sequence[a.Aspect], run: Run) -> a.Facts:
        """Of these aspects jointly, for a player who makes the best choice, or with no goal the first."""
        ours = tuple(each for each in aspects if each in self.terms)
        if ours not in self._questions:
            terms = tuple(self.terms[each] for each in ours)
            together = Op("list", terms, t.row(*(each.type for each in terms)))
            self._questions[ours] = Formula(together, "the results", self.program.place)
        try:
            found = odds(self.program, given, self._questions[ours], run=run)
        except RuleproofError as error:
            return _refused(error, run)
        rows = [(self._open(rule), chance) for rule, chance in found.open_at.items()]
        rows += [({a.UNRESOLVED: a.words("yes")}, found.unresolved)] if found.unresolved else []
        for values, chance in found.items():
            run.left -= 10 * len(values)
            row = dict.fromkeys(aspects, a.words("none"))
            row |= {
                aspect: self._formatted(value, aspect, given)
                for aspect, value in zip(ours, values, strict=True)
            }
            if len(row) > 1:
                pieces = ", ".join(
                    f"{localize(name or kind)} {each.words}" for (kind, name), each in row.items()
                )
                row[a.TOGETHER] = a.FormattedValue(
                    " ".join(each.json for each in row.values()), f"[{pieces}]"
                )
            rows.append((row, chance))
        return a.tallied(rows)


def _refused(error: RuleproofError, run: Run) -> a.Facts:
    if run.left < 0:
        raise OutOfWork
    problem = error.problems[0]
    return {a.REFUSED: {a.FormattedValue(problem.code, problem.message): Fraction(1)}}
