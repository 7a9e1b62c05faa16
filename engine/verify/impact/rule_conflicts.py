"""Looks for situations in which two rules disagree, where no example happens to go."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial, reduce
from graphlib import CycleError, TopologicalSorter
from itertools import chain
from operator import or_

from engine.language.compiler import Compiler
from engine.language.ir import program as p
from engine.language.ir.json_values import spelling
from engine.language.ir.terms import Change, Const, Formula, If, Local, Read, Value, Var, subterms
from engine.language.ir.values import Data, as_row
from engine.language.ir.walk import find_all
from engine.problems import Place, Problem, RuleproofError
from engine.runtime.exploring import Explorer
from engine.runtime.odds import odds
from engine.runtime.odds.formulas import value as evaluate
from engine.runtime.replay.runner import replay
from engine.runtime.replay.script import Script
from engine.runtime.run_state import EvaluationError, OpenRuling, Run
from engine.verify.situations.boundary_hints import Hints, hints_for
from engine.verify.situations.search import TRACE_WEIGHT, WorkMeter, search
from engine.verify.situations.seeded_runs import SeededScript
from engine.verify.situations.situation import Situation, as_yaml, known
from engine.verify.situations.space import Space
from engine.verify.situations.values import every_combination

_WORK, _RUN_WORK, _EXPLORING_WORK, _ODDS_WORK = 150_000, 15_000, 300_000, 1_000_000
_CONDITIONS, _CONDITION_WORK, _LEADS = 50_000, 500_000, 20


@dataclass(frozen=True)
class SampledSearch:
    """Rules could disagree about `value`. They did not in the situations `tried`, but those were not all."""

    game: str
    procedure: str
    value: str
    tried: int
    every_input: bool
    every_roll: bool

    def __str__(self) -> str:
        inputs = "every situation" if self.every_input else f"a sample of {self.tried:,} of the situations"
        rolls = "every roll" if self.every_roll else "a sample of the rolls"
        return (
            f"No rules disagree about `{self.value}` in `{self.game}/{self.procedure}`, "
            f"in {inputs}, with {rolls}."
        )


def conflicts(compiler: Compiler) -> list[Problem]:
    """One for each value that rules can disagree about. The edition must load."""
    found: dict[Place, Problem] = {}
    for problem in (each for each in _findings(compiler) if isinstance(each, Problem)):
        found.setdefault(problem.place, problem)
    return list(found.values())


def sampled_searches(compiler: Compiler) -> list[SampledSearch]:
    return [each for each in _findings(compiler) if isinstance(each, SampledSearch)]


def _findings(compiler: Compiler) -> Iterator[Problem | SampledSearch | None]:
    for id_ in sorted(compiler.edition.procedures):
        program = compiler.compiled(id_).program
        yield from compiler.index.remember(("conflicts", program), partial(_searched, compiler, program))


def _searched(compiler: Compiler, program: p.Program) -> list[Problem | SampledSearch | None]:
    contested = ((value, _rivals(value)) for value in find_all([program], Value))
    return [
        _ConflictSearch(program, value, rivals).finding(compiler)
        for value, rivals in contested
        if any(rivals.values())
    ]


def _rivals(value: Value) -> dict[Change, int]:
    """For each change, those before it with which it could disagree with no winner, as bits by position."""
    beats: defaultdict[str, list[str]] = defaultdict(list)
    for change in value.changes:
        beats[change.rule] += change.beats
    try:
        ranks = {rule: at for at, rule in enumerate(TopologicalSorter(beats).static_order())}
    except CycleError:
        ranks = {}  # Nothing counts as settled.
    changes = [each for each in value.changes if each.verb in ("to", "round")]
    changes.sort(key=lambda each: ranks.get(each.rule, 0))  # Losers first.
    alike: Counter[object] = Counter()
    down_from: Counter[str] = Counter()
    for at, change in enumerate(changes):
        alike.update({change.verb: 1 << at, (change.verb, change.operand.term): 1 << at})
        down_from[change.rule] |= 1 << at

    def below(rules: Iterable[str]) -> int:
        return reduce(or_, (down_from[each] for each in rules), 0) if ranks else 0

    for rule in ranks:
        down_from[rule] |= below(beats[rule])
    return {
        each: ((1 << at) - 1) & alike[each.verb] & ~alike[each.verb, each.operand.term] & ~below(each.beats)
        for at, each in enumerate(changes)
    }


def _conjuncts(condition: Formula | None) -> Iterator[Formula]:
    """The parts that `and` joins, each of which must hold."""
    if condition is None:
        return
    match condition.term:
        case If(first, second, Const(False)):
            for term in (first, second):
                yield from _conjuncts(replace(condition, term=term))
        case _:
            yield condition


class _ConflictSearch:
    """For a conflict over one value."""

    def __init__(self, program: p.Program, value: Value, rivals: Mapping[Change, int]) -> None:
        self._program, self._value, self._meter = program, value, WorkMeter()
        self._rivals, self._every_roll, self._explores = rivals, True, True
        assigned = frozenset().union(*(step.writes for step in (*program.body, program.finish)))
        self._steady = {
            variable: name for name, variable in program.variables.items() if variable not in assigned
        }

    def finding(self, compiler: Compiler) -> Problem | SampledSearch | None:
        """None if there is surely no conflict."""
        program, leads = self._program, self._leads()
        if leads == []:
            return None
        formulas = [each for each in self._value.formulas() if each is not self._value.base]
        hints = hints_for([program], formulas)
        seeds = list(known(compiler, program))
        usual = Space(program.inputs, seeds, Hints()).seeds[-1:]
        leading = [Situation({**seed.given, **lead}) for lead in leads or () for seed in usual]
        done = search(Space(program.inputs, seeds, hints, leading), self._met, self._meter, _WORK)
        if done.found or (done.whole and self._every_roll):
            return done.found
        names = compiler.edition.game, program.id, self._value.name
        return SampledSearch(*names, done.tried, done.whole, self._every_roll)

    def _is_steady(self, formula: Formula) -> bool:
        """True if the inputs alone settle it."""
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
        tests = [list(filter(self._is_steady, _conjuncts(each.when))) for each in self._rivals]
        whole = Formula(Read(value, (), value.type), value.name, value.base.place)
        is_settled = not value.parameters and self._is_steady(whole)
        for asked in ([whole], []) if is_settled else ([],):
            variables = sorted({name for each in chain(asked, *tests) for name in each.reads})
            names = [self._steady[each] for each in variables]
            if rows := every_combination([self._program.inputs[name] for name in names], _CONDITIONS):
                run = Run(_CONDITION_WORK)
                held = [
                    row
                    for row in rows
                    if _may_clash(
                        dict(zip(variables, as_row(row), strict=True)), tests, self._rivals, asked, run
                    )
                ]
                spread = [*held[:_LEADS], *held[_LEADS :: len(held) // _LEADS + 1]]
                return [dict(zip(names, as_row(row), strict=True)) for row in spread]
        return None

    def _met(self, situation: Situation) -> Problem | None:
        play = SeededScript(situation, 0)
        if (problem := self._replayed(situation, play)) or play.is_only_run:
            return problem
        scripts = self._failing_scripts(situation)
        if scripts is None:
            problem, is_whole = self._by_odds(situation)
            if problem or is_whole:
                return problem
            self._every_roll = False
            scripts = [SeededScript(situation, seed) for seed in range(1, 4)]
        return next(filter(None, (self._replayed(situation, each) for each in scripts)), None)

    @contextmanager
    def _deep_run(self, most: int) -> Iterator[Run]:
        """Counts as no more than a short run, so that heavy rolls leave room for other situations."""
        run = Run(most)
        try:
            yield run
        finally:
            self._meter.spent += min(TRACE_WEIGHT * (most - run.left), TRACE_WEIGHT * _RUN_WORK)

    def _failing_scripts(self, situation: Situation) -> list[Script] | None:
        """Out of every roll and choice. None once those have proved too many to go through."""
        if self._explores:
            with suppress(RuleproofError), self._deep_run(_EXPLORING_WORK) as run:
                endings = Explorer(run).endings(self._program, situation.given)
                return [Script(each.dice, each.choices) for each in endings if each.failed]
        self._explores = False
        return None

    def _by_odds(self, situation: Situation) -> tuple[Problem | None, bool]:
        """Odds cope with far more dice, but cannot say which were rolled. Also, whether they finished."""
        program, is_whole = self._program, True
        with self._deep_run(_ODDS_WORK) as run:
            for each in program.outputs:
                output = Formula(Var(each.variable, each.type), each.name, program.place)
                try:
                    odds(program, situation.given, output, every_choice=True, run=run)
                except RuleproofError as error:
                    if problem := self._reported(error, situation, "with some of its rolls"):
                        return problem, True
                    is_whole = False
        return None, is_whole

    def _replayed(self, situation: Situation, script: Script) -> Problem | None:
        try:
            with self._meter.run(_RUN_WORK, TRACE_WEIGHT) as run:
                replay(self._program, situation.given, script, run)
        except RuleproofError as error:
            used: dict[str, Sequence[Data]] = {"dice": script.rolled, "choices": script.chosen}
            parts = (f"{key} [{', '.join(map(spelling, each))}]" for key, each in used.items() if each)
            return self._reported(error, situation, *parts)
        return None

    def _reported(self, error: RuleproofError, situation: Situation, *more: str) -> Problem | None:
        """None unless it is a conflict over this value."""
        problem, program = error.problems[0], self._program
        if problem.code != "conflict" or all(problem.place != each.operand.place for each in self._rivals):
            return None
        parts = f"run `{program.id}`", f"given {as_yaml(situation.given, program.inputs)}", *more
        return replace(problem, message=f"{problem.message} Situation: {', '.join(parts)}.")


def _may_clash(
    state: Mapping[str, Data],
    tests: list[list[Formula]],
    rivals: Mapping[Change, int],
    whole: list[Formula],
    run: Run,
) -> bool:
    """True wherever it cannot tell. `whole` reads the value itself, if the inputs settle it."""
    holds = partial(evaluate, run, state=state)
    with suppress(RuleproofError, OpenRuling, EvaluationError):
        live = {at for at, each in enumerate(tests) if all(map(holds, each))}
        bits = sum(1 << at for at in live)
        if not any(each & bits for at, each in enumerate(rivals.values()) if at in live):
            return False
        if whole:
            evaluate(run, whole[0], state)
            return False
    return True
