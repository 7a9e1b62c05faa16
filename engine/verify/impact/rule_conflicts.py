"""Looks for situations in which two rules disagree, where no example happens to go."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import combinations

from engine.content.models.entries import Procedure
from engine.language.compiler import Compiler
from engine.language.ir import program as p
from engine.language.ir.json_values import format_value
from engine.language.ir.terms import Change, Formula, Local, Read, Value, subterms
from engine.language.ir.values import Data, as_row
from engine.language.ir.walk import find_all
from engine.problems import Place, Problem, RuleproofError
from engine.runtime.exploring import Explorer
from engine.runtime.python_codegen import function
from engine.runtime.replay.runner import replay
from engine.runtime.replay.script import Script
from engine.runtime.run_state import EvaluationError, OpenRuling, Run
from engine.verify.situations.boundary_hints import Hints, hints_for
from engine.verify.situations.search import TRACE_WEIGHT, WorkMeter, search
from engine.verify.situations.seeded_runs import SeededScript
from engine.verify.situations.situation import Situation, as_yaml, known
from engine.verify.situations.space import Space
from engine.verify.situations.values import every_combination

_WORK, _RUN_WORK = 150_000, 15_000
_CONDITIONS, _CONDITION_WORK, _LEADS = 50_000, 500_000, 20


def conflicts(compiler: Compiler) -> list[Problem]:
    """One for each value that rules can disagree about. The edition must load."""
    found: dict[Place, Problem] = {}
    for id_, entry in sorted(compiler.edition.entries.items()):
        if type(entry) is Procedure:
            for problem in _remembered(compiler, id_):
                found.setdefault(problem.place, problem)
    return list(found.values())


def _remembered(compiler: Compiler, id_: str) -> list[Problem]:
    program = compiler.compiled(id_).program

    def hunted() -> list[Problem]:
        hunts = (
            _ConflictSearch(program, value)
            for value in find_all([program], Value)
            if any(_competing_pairs(value))
        )
        return [problem for hunt in hunts if (problem := hunt.conflict(compiler))]

    return compiler.index.remember(("conflicts", program), hunted)


def _competing_pairs(value: Value) -> Iterator[tuple[Change, Change]]:
    """The pairs of changes that could disagree with no winner."""
    is_circular = False
    try:
        TopologicalSorter({each.rule: each.beats for each in value.changes if each.beats}).prepare()
    except CycleError:
        is_circular = True
    for a, b in combinations([each for each in value.changes if each.verb in ("to", "round")], 2):
        is_settled = not is_circular and (a.rule in b.beats or b.rule in a.beats)
        if a.verb == b.verb and a.operand.term != b.operand.term and not is_settled:
            yield a, b


class _ConflictSearch:
    """For a conflict over one value."""

    def __init__(self, program: p.Program, value: Value) -> None:
        self._program, self._value, self._meter = program, value, WorkMeter()
        assigned = frozenset().union(*(step.writes for step in (*program.body, program.finish)))
        self._steady = {
            variable: name for name, variable in program.variables.items() if variable not in assigned
        }

    def conflict(self, compiler: Compiler) -> Problem | None:
        program, leads = self._program, self._leads()
        if leads == []:
            return None
        formulas = [each for each in self._value.formulas() if each is not self._value.base]
        hints = hints_for([program], formulas)
        seeds = list(known(compiler, program))
        usual = Space(program.inputs, seeds, Hints()).seeds[-1:]
        leading = [Situation({**seed.given, **lead}) for lead in leads or () for seed in usual]
        return search(Space(program.inputs, seeds, hints, leading), self._met, self._meter, _WORK).found

    def _is_steady(self, formula: Formula | None) -> bool:
        """True if the inputs alone settle it."""
        if formula is None:
            return False
        parameters = {each.name for each in self._value.parameters}
        has_parameter = any(
            isinstance(each, Local) and each.name in parameters for each in subterms(formula.term)
        )
        return not has_parameter and self._steady.keys() >= set(formula.reads)

    def _leads(self) -> list[dict[str, Data]] | None:
        """Some values of inputs for which two rivals' conditions hold, or None if they are too many to try.

        Conditions are so much cheaper than runs that all values of the inputs that they read can be tried.
        """
        value = self._value
        pairs = [
            [each.when for each in pair if each.when and self._is_steady(each.when)]
            for pair in _competing_pairs(value)
        ]
        whole = Formula(Read(value, (), value.type), value.name, value.base.place)
        is_settled = not value.parameters and self._is_steady(whole)
        tests = [each for pair in pairs for each in pair]
        for asked in ([whole], []) if is_settled else ([],):
            variables = sorted({name for each in (*asked, *tests) for name in each.reads})
            names = [self._steady[each] for each in variables]
            if rows := every_combination([self._program.inputs[name] for name in names], _CONDITIONS):
                run = Run(_CONDITION_WORK)
                held = [
                    row
                    for row in rows
                    if _may_clash(dict(zip(variables, as_row(row), strict=True)), pairs, asked, run)
                ]
                spread = [*held[:_LEADS], *held[_LEADS :: len(held) // _LEADS + 1]]
                return [dict(zip(names, as_row(row), strict=True)) for row in spread]
        return None

    def _met(self, situation: Situation) -> Problem | None:
        play = SeededScript(situation, 0)
        if (problem := self._replayed(situation, play)) or play.is_only_run:
            return problem
        try:
            with self._meter.run(_RUN_WORK, TRACE_WEIGHT) as run:
                endings = Explorer(run).endings(self._program, situation.given)
            scripts = [Script(each.dice, each.choices) for each in endings if each.failed]
        except RuleproofError:
            scripts = [SeededScript(situation, seed) for seed in range(1, 4)]
        return next(filter(None, (self._replayed(situation, each) for each in scripts)), None)

    def _replayed(self, situation: Situation, script: Script) -> Problem | None:
        try:
            with self._meter.run(_RUN_WORK, TRACE_WEIGHT) as run:
                replay(self._program, situation.given, script, run)
        except RuleproofError as error:
            problem = error.problems[0]
            if problem.code == "conflict" and any(
                problem.place == each.operand.place for each in self._value.changes
            ):
                parts = [
                    f"run `{self._program.id}`",
                    f"given {as_yaml(situation.given, self._program.inputs)}",
                ]
                for key, used in (("dice", script.rolled), ("choices", script.chosen)):
                    parts += [f"{key} [{', '.join(map(format_value, used))}]"] if used else []
                return replace(problem, message=f"{problem.message} Situation: {', '.join(parts)}.")
        return None


def _may_clash(state: Mapping[str, Data], pairs: list[list[Formula]], whole: list[Formula], run: Run) -> bool:
    """True wherever it cannot tell. `whole` reads the value itself, if the inputs settle it."""

    def value(formula: Formula) -> Data:
        return function(formula)(run, *[state[name] for name in formula.reads])

    with suppress(RuleproofError, OpenRuling, EvaluationError):
        if not any(all(map(value, pair)) for pair in pairs):
            return False
        if whole:
            value(whole[0])
            return False
    return True
