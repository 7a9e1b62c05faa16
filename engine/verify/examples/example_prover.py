"""Proves an edition's examples."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

from engine import limits
from engine.content.editions import Edition
from engine.content.models.entries import Example, Faq, Refused
from engine.content.models.markup import Placeholder, marks, place_in
from engine.content.parsing.nodes import Scalar
from engine.language.compiler import Compiled, Compiler
from engine.language.context import Notes
from engine.language.expressions.conversions import in_words
from engine.language.index import Same
from engine.language.ir.json_values import format_value, plain
from engine.language.ir.program import Program
from engine.language.ir.terms import Formula
from engine.problems import Place, Problem, RuleproofError, refusal, suggestion
from engine.runtime.exploring import Ending
from engine.runtime.replay.runner import ReplayError, replay
from engine.runtime.replay.script import Script
from engine.runtime.replay.trace import TraceStep
from engine.runtime.run_state import Run
from engine.verify.examples.assertions import Assertion, assertions_of, proves_nothing
from engine.verify.examples.cases import Case, cases_of
from engine.verify.examples.judge_assertions import AssertionJudge, Judgement
from engine.verify.examples.proof import Claim, Proof
from engine.verify.examples.run_cache import RunCache
from engine.verify.examples.stated_figures import NEGLIGIBLE

_EXPRESSION_IN_TEXT = re.compile(r"`[^`]*`|(?<![\\{]){ ?(?P<name>\w+) ?[-+*/.\[][^{}\n]{0,80}}")


@dataclass(frozen=True)
class ExampleRef:
    """An example to run. `id` is its own or else its FAQ's; `faq` is set if it stands in one."""

    id: str
    example: Example
    faq: Faq | None = None

    @property
    def texts(self) -> tuple[Scalar, ...]:
        """Those whose `{name}` this example fills in."""
        answer = self.faq.answer if self.faq and self.faq.examples[0] is self.example else None
        return tuple(text for text in (answer, self.example.text) if text)


def example_refs(edition: Edition) -> list[ExampleRef]:
    """Every example that must hold. Those of a FAQ that is no longer in force need not."""
    faqs = [entry for entry in edition.entries.values() if type(entry) is Faq]
    inside = {id(example) for faq in faqs for example in faq.examples}
    found = []
    for entry in edition.entries.values():
        if type(entry) is Faq and entry.in_force:
            found += [ExampleRef(str(each.id or entry.id), each, entry) for each in entry.examples]
        elif type(entry) is Example and id(entry) not in inside:
            found.append(ExampleRef(str(entry.id), entry))
    return found


@dataclass(frozen=True, eq=False)
class Prepared:
    """An example that fits its procedure. `printed` has each output that a text prints, and where."""

    ref: ExampleRef
    program: Program
    cases: list[Case]
    assertions: list[Assertion]
    printed: dict[str, tuple[Formula, Place]]

    @cached_property
    def vacuous(self) -> frozenset[Assertion]:
        return frozenset(each for each in self.assertions if proves_nothing(self.program, each))

    @property
    def of_every_run(self) -> bool:
        """True if it asserts something of all runs, whatever it scripts."""
        return any(each.kind in ("odds", "mean", "always", "never", "best") for each in self.assertions)


def prepare(compiler: Compiler, ref: ExampleRef) -> Prepared:
    """Raises if the example does not fit. It is the same object wherever nothing under it differs."""
    key = ("prepared", Same(ref.example), *map(Same, ref.texts))
    return compiler.index.remember(key, lambda: _prepare(compiler, ref))


def _prepare(compiler: Compiler, ref: ExampleRef) -> Prepared:
    example = ref.example
    compiled = compiler.called(example.run)
    notes, cases, assertions = Notes(broken=compiled.notes.broken), [], []
    with notes.collecting():
        cases = cases_of(compiler, compiled.program, example) if compiled.inputs_sound else []
    with notes.collecting():
        if not compiled.notes.broken:
            assertions = assertions_of(compiler, compiled, example, cases)
    printed = dict(_printed(compiler, compiled, ref, notes))
    refuses = any(isinstance(each, Refused) for each in example.choices or ())
    # Reading has reported one that asserts nothing.
    if notes.broken or not (assertions or refuses or example.asks):
        raise RuleproofError(*notes.problems)
    return Prepared(ref, compiled.program, cases, assertions, printed)


def _printed(
    compiler: Compiler, compiled: Compiled, ref: ExampleRef, notes: Notes
) -> Iterator[tuple[str, tuple[Formula, Place]]]:
    outputs = [output.name for output in compiled.program.outputs]
    for text in ref.texts:
        for found in _EXPRESSION_IN_TEXT.finditer(text):
            if found["name"] in (*outputs, *compiled.program.inputs):
                message = f"Only an output can be printed, not `{found[0]}`. For a brace, write `\\{{`."
                notes.report(Problem("unknown-output", message, place_in(text, found.start())))
        for mark in (each for each in marks(text) if isinstance(each, Placeholder)):
            place = place_in(text, mark.start)
            with notes.collecting():
                if mark.name not in outputs:
                    message = (
                        f"Procedure `{compiled.program.id}` has no output `{mark.name}`."
                        f"{suggestion(mark.name, outputs)} For a plain brace, write `\\{{`."
                    )
                    raise compiler.index.unknown("unknown-output", mark.name, message, place)
                if not compiled.notes.broken:
                    yield mark.name, (compiler.question(compiled, mark.name, in_words), place)


def prove(
    prepared: Prepared, explain: bool = True, run: Run | None = None, runs: RunCache | None = None
) -> Proof:
    """Runs every case, up to the first that fails. Without `explain`, it looks for no dice that show why."""
    run, runs, program = run or Run(), runs or RunCache(), prepared.program
    judges: list[AssertionJudge] = []
    outputs: dict[str, str] = {}
    overstated: dict[Assertion, Problem] = {}
    first = None
    for case in prepared.cases:
        judge, judgements = None, []
        try:
            judge = AssertionJudge(program, prepared.ref.example, case.given, run, runs)
            judgements = [judge.judge(each) for each in prepared.assertions]
            if all(each.claim.held for each in judgements):
                _print(prepared, judge, outputs)
                judges.append(judge)
                for each, found in zip(prepared.assertions, judgements, strict=True):
                    if found.claim.vacuous:
                        overstated.setdefault(each, _overstated(found.claim, each.place))
                first = first or _proof(prepared, case, judge, judgements)
                continue
            problems, trace = _failure(prepared, case, judge, judgements, explain)
        except RuleproofError as error:
            problems, trace = _refusal(prepared, case, judge, error, explain)
        return replace(_proof(prepared, case, judge, judgements), problems=tuple(problems), trace=trace)
    assert first is not None
    empty = {
        at for at, each in enumerate(prepared.assertions) if each in prepared.vacuous or each in overstated
    }
    return replace(
        first,
        passed=True,
        claims=tuple(replace(each, vacuous=at in empty) for at, each in enumerate(first.claims)),
        outputs=outputs,
        find_applied=cache(partial(_applied, prepared, judges)),
        warnings=tuple(overstated.values()),
    )


def _overstated(claim: Claim, place: Place) -> Problem:
    message = (
        f"`{claim.expected}` reads as certain or impossible, but the chance of `{claim.subject}` is "
        f"{claim.actual}, so it proves nothing. Write the fraction, or more decimal places."
    )
    return Problem("rounded-to-certain", message, place, "warning")


def _proof(
    prepared: Prepared, case: Case, judge: AssertionJudge | None, judgements: list[Judgement]
) -> Proof:
    example = prepared.ref.example
    refusals = [
        Claim("refused", str(each.refused), str(each.by), str(each.by), True)
        for each in example.choices or ()
        if isinstance(each, Refused) and judge
    ]
    return Proof(
        example,
        cases=len(prepared.cases),
        given={name: plain(case.given[name], each.type) for name, each in prepared.program.inputs.items()},
        replay=judge.replay if judge else None,
        claims=(*(each.claim for each in judgements), *refusals),
    )


def _print(prepared: Prepared, judge: AssertionJudge, outputs: dict[str, str]) -> None:
    for name, (formula, place) in prepared.printed.items():
        spread = judge.spread(formula, of_script=True)
        values = list(dict.fromkeys([*filter(None, [outputs.get(name)]), *map(format_value, spread)]))
        if len(values) != 1 or spread.unresolved >= NEGLIGIBLE or spread.open:
            found = (
                f"can be {' or '.join(values[:3])}"
                if len(values) > 1
                else "is open or unresolved in some runs"
            )
            message = f"`{{{name}}}` {found} here. Script the dice, or write the words yourself."
            raise refusal("unsteady-output", message, place)
        outputs[name] = values[0]


def _situation(prepared: Prepared, case: Case, breach: Ending | None) -> str:
    words = case.words(prepared.program)
    parts = [f"given {{{words}}}"] if words else []
    if breach and breach.dice:
        parts.append(f"dice [{', '.join(map(format_value, breach.dice))}]")
    if breach and breach.choices:
        parts.append(f"choices [{', '.join(breach.choices)}]")
    return f" Situation: {', '.join(parts)}." if parts else ""


def _trace_of(prepared: Prepared, case: Case, breach: Ending) -> tuple[TraceStep, ...]:
    try:
        return replay(prepared.program, case.given, Script(breach.dice, breach.choices)).trace
    except ReplayError as error:
        return error.trace


def _failure(
    prepared: Prepared, case: Case, judge: AssertionJudge, judgements: list[Judgement], explain: bool
) -> tuple[list[Problem], tuple[TraceStep, ...]]:
    problems: list[Problem] = []
    traces: list[tuple[TraceStep, ...]] = []
    for assertion, finding in zip(prepared.assertions, judgements, strict=True):
        if not (claim := finding.claim).held:
            breach = finding.breach() if explain and not traces else None
            if breach:
                traces.append(_trace_of(prepared, case, breach))
            message = (
                f"`{prepared.ref.id}` fails at `{claim.kind}: {claim.subject}`: "
                f"expected {claim.expected}, actual {claim.actual}.{_situation(prepared, case, breach)}"
            )
            problems.append(Problem("example-failed", message, assertion.place))
    return problems, traces[0] if traces else judge.replay.trace if judge.replay else ()


def _refusal(
    prepared: Prepared, case: Case, judge: AssertionJudge | None, error: RuleproofError, explain: bool
) -> tuple[list[Problem], tuple[TraceStep, ...]]:
    trace, breach = error.trace if isinstance(error, ReplayError) else (), None
    if explain and judge and not trace and error.problems[0].code not in ("limit", "unsteady-output"):
        breach = judge.find(lambda end: end.failed)
        trace = _trace_of(prepared, case, breach) if breach else ()
    more = f" (In `{prepared.ref.id}`.){_situation(prepared, case, breach)}"
    return [replace(each, message=each.message + more) for each in error.problems], trace


def _applied(prepared: Prepared, judges: list[AssertionJudge]) -> frozenset[str]:
    unscripted = prepared.of_every_run
    applied: set[str] = set()
    run = Run(limits.WORK // 10)
    try:
        for judge in judges:
            applied |= judge.replay.applied if judge.replay and not unscripted else judge.applied(run)
            if applied >= prepared.program.rules:
                break
    except RuleproofError:
        return prepared.program.rules
    return frozenset(applied)
