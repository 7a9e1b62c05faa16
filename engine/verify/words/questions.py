"""Answers a FAQ's question, as an example puts it in the engine's terms."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from engine.content.models.entries import Example, Question, Refused
from engine.content.parsing.nodes import Scalar
from engine.language.index import Same
from engine.problems import RuleproofError, refusal
from engine.runtime.exploring import Ending
from engine.runtime.replay.runner import replay
from engine.runtime.replay.script import Script
from engine.runtime.replay.trace import TraceStep, is_event
from engine.verify.examples.assertions import Assertion, ValueAssertion, assertions_of
from engine.verify.examples.cases import Case
from engine.verify.examples.judge_assertions import AssertionJudge
from engine.verify.examples.vacuity import is_vacuous
from engine.verify.words.example_runs import ExampleRuns, situation


@dataclass(frozen=True)
class Reply:
    """In one case. `is_yes` is None if it depends on dice or choices, or the rules leave it open."""

    is_yes: bool | None
    case: Case
    judge: AssertionJudge
    sides: tuple[Assertion, ...] = ()
    """What would hold if the reply were No, and then if it were Yes."""


def key_and_subject(asks: Scalar | Question) -> tuple[str, Scalar]:
    if isinstance(asks, Scalar):
        return "is", asks
    return next((key.rstrip("_"), value) for key, value in asks if isinstance(value, Scalar))


def replies(runs: ExampleRuns, asks: Scalar | Question) -> list[Reply]:
    key = ("replies", Same(runs.example), Same(asks))
    return runs.compiler.index.remember(key, lambda: list(_replies(runs, *key_and_subject(asks))))


def _replies(runs: ExampleRuns, key: str, subject: Scalar) -> Iterator[Reply]:
    if key in ("allowed", "refused"):
        for case, judge in runs.judges:
            yield Reply(_is_allowed(runs.example, judge, subject) == (key == "allowed"), case, judge)
        return
    no, yes = _sides(runs, key, subject)
    for case, judge in runs.judges:
        if judge.judge(no).claim.held:
            yield Reply(False, case, judge, (no, yes))
        elif key == "can" and isinstance(no, ValueAssertion):
            yield Reply(True in judge.spread(no.formula, of_script=False) or None, case, judge, (no,))
        else:
            yield Reply(judge.judge(yes).claim.held or None, case, judge, (no, yes))


def _sides(runs: ExampleRuns, key: str, subject: Scalar) -> list[Assertion]:
    """A question is rewritten to the two assertions that an editor could have made."""
    sides: dict[str, list[dict[str, object]]] = {
        "is": [{"expect": {subject: Scalar.at(word, subject.place)}} for word in ("false", "true")],
        "can": [{"never": subject}, {"always": subject}],
        "applies": [{"not_applies": (subject,)}, {"applies": (subject,)}],
        "happens": [{"no_events": (subject,)}, {"events": (subject,)}],
    }
    compiler, run, cases = runs.compiler, runs.example.run, [case for case, _ in runs.judges]
    compiled = compiler.compiled(run)
    if key in ("is", "can"):
        (never,) = assertions_of(compiler, compiled, situation(run=run, never=subject), cases)
        if isinstance(never, ValueAssertion) and is_vacuous(compiled.program, never.formula):
            message = f"No rule can affect `{subject}`, so it answers nothing. Ask about a result of the run."
            raise refusal("bad-binding", message, subject.place)
    elif key == "applies" and subject not in compiled.program.rules:
        if subject in compiler.edition.entries or subject not in compiler.rules_ever:
            message = (
                f"`{run}` never uses rule `{compiler.index.rule_id(subject)}`. Ask about one that it uses."
            )
            raise refusal("bad-binding", message, subject.place)
        sides[key].pop()  # The rule is of another edition, so it surely does not apply.
        sides[key] *= 2
    return [assertions_of(compiler, compiled, situation(run=run, **each), cases)[0] for each in sides[key]]


def _is_allowed(example: Example, judge: AssertionJudge, choice: Scalar) -> bool:
    """At the last decision where the script names the choice, or else the last that has it on offer."""
    decisions = [step for step in judge.replay.trace if step.kind == "choose"] if judge.replay else []
    made, named = 0, []
    for each in example.choices or ():
        if is_event([choice], [each.refused if isinstance(each, Refused) else example.chosen[made]]):
            named = decisions[made : made + 1]
        made += not isinstance(each, Refused)
    for decision in reversed(named or decisions):
        if offers := [offer for offer in decision.offers if is_event([choice], [offer.name])]:
            return any(offer.legal for offer in offers)
    message = f"This run comes to no decision with the choice `{choice}`. Script `choices` that lead to one."
    raise refusal("bad-binding", message, choice.place)


def run_against(runs: ExampleRuns, reply: Reply, is_yes: bool) -> tuple[TraceStep, ...]:
    """A run which shows that the answer is not this."""
    breach: Ending | None = None
    with suppress(RuleproofError):
        if reply.sides[is_yes:]:
            breach = reply.judge.judge(reply.sides[is_yes]).breach()
        if breach := breach or (None if reply.judge.replay else reply.judge.find(lambda _: True)):
            program = runs.compiler.compiled(runs.example.run).program
            return replay(program, reply.case.given, Script(breach.dice, breach.choices)).trace
    return reply.judge.replay.trace if reply.judge.replay else ()
