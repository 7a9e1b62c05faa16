"""An example's assertions, checked against its procedure before anything is run."""

from dataclasses import dataclass

from engine.content.models.entries import Best, Example, Procedure, Refused
from engine.content.parsing.nodes import Node, Scalar
from engine.language.boards.board import as_board
from engine.language.compiler import Compiled, Compiler
from engine.language.context import Notes
from engine.language.expressions.conversions import number, truth
from engine.language.ir import types as t
from engine.language.ir.program import Program
from engine.language.ir.terms import Formula, Op
from engine.language.ir.values import Data, as_row, as_text
from engine.language.literals.literal_reader import any_of
from engine.problems import Place, Problem, RuleproofError, refusal, suggestion
from engine.verify.examples.cases import Case
from engine.verify.examples.stated_figures import Figure, read_figure
from engine.verify.examples.vacuity import is_vacuous


@dataclass(frozen=True, eq=False)
class ValueAssertion:
    """`expect`, `verdict`, `always` and `never`: a formula has one value."""

    kind: str
    subject: str
    place: Place
    formula: Formula
    value: Data


@dataclass(frozen=True, eq=False)
class OddsAssertion:
    """`odds` and `mean`."""

    kind: str
    subject: str
    place: Place
    formula: Formula
    figure: Figure
    written: str


@dataclass(frozen=True, eq=False)
class TraceAssertion:
    """`applies`, `not_applies` and `open` of one rule; `events` and `no_events` of the log."""

    kind: str
    subject: str
    place: Place
    may_be_open: bool
    events: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class BestAssertion:
    """`best`: the choice `subject`, made after so many `earlier` ones, is the one that best play makes."""

    kind: str
    subject: str
    place: Place
    earlier: int
    figure: Figure | None
    written: str


Assertion = ValueAssertion | OddsAssertion | TraceAssertion | BestAssertion


def assertions_of(
    compiler: Compiler, compiled: Compiled, example: Example, cases: list[Case]
) -> list[Assertion]:
    notes, found = Notes(), list[Assertion]()
    for source, node in example.expect.items():
        with notes.collecting():
            found.append(_expected(compiler, compiled, source, node))
    if example.verdict is not None:
        with notes.collecting():
            sayings = compiler.index.entry(example.run, Procedure).verdict
            if not sayings:
                raise refusal(
                    "unknown-output", f"Procedure `{example.run}` has no `verdict`.", example.verdict.place
                )
            said = compiler.said(compiled, sayings)
            found.append(
                ValueAssertion("verdict", "the verdict", example.verdict.place, said, example.verdict.strip())
            )
    for kind, condition in (("always", example.always), ("never", example.never)):
        if condition is not None:
            with notes.collecting():
                formula = compiler.question(compiled, condition, truth)
                found.append(ValueAssertion(kind, formula.text, condition.place, formula, kind == "always"))
    for kind, figures, then in (("odds", example.odds, truth), ("mean", example.mean, number)):
        for source, written in figures.items():
            with notes.collecting():
                formula = compiler.question(compiled, source, then)
                figure = read_figure(written, kind == "odds")
                found.append(OddsAssertion(kind, formula.text, written.place, formula, figure, str(written)))
    opens = () if example.open is None else (example.open,)
    for kind, rules in (("applies", example.applies), ("not_applies", example.not_applies), ("open", opens)):
        for rule in rules:
            with notes.collecting():
                # A rule of another edition surely does not apply in this one, and an example may say so.
                if kind != "not_applies" or rule not in compiler.rules_ever:
                    compiler.index.rule_id(rule)
                found.append(TraceAssertion(kind, str(rule), rule.place, bool(opens)))
    for choice in example.choices or ():
        if isinstance(choice, Refused):
            with notes.collecting():
                compiler.index.rule_id(choice.by)
    for at, made in enumerate(each for each in example.choices or () if not isinstance(each, Refused)):
        if isinstance(made, Best):
            with notes.collecting():
                worth = None if made.worth is None else read_figure(made.worth, False)
                found.append(
                    BestAssertion("best", str(made.best), made.best.place, at, worth, made.worth or "")
                )
    for kind, listed in (("events", example.events), *(("no_events", (each,)) for each in example.no_events)):
        with notes.collecting():
            if events := tuple(_event(compiled, each, cases) for each in listed):
                found.append(TraceAssertion(kind, ", ".join(listed), listed[0].place, bool(opens), events))
    if notes.broken:
        raise RuleproofError(*notes.problems)
    return found


def proves_nothing(program: Program, assertion: Assertion) -> bool:
    if isinstance(assertion, BestAssertion):
        return False
    if isinstance(assertion, TraceAssertion):
        return assertion.kind == "not_applies" and assertion.subject not in program.rules
    if assertion.kind == "verdict" and any(each.when for each in program.verdict):
        return False  # Choosing the words is logic, even if it reads only inputs.
    return is_vacuous(program, assertion.formula)


def empty_assertion(assertion: Assertion) -> Problem:
    cure = (
        "This procedure never uses that rule."
        if isinstance(assertion, TraceAssertion)
        else "It holds by itself, or only hands back what was given. Assert what the rules work out."
    )
    message = (
        f"No rule's logic can affect `{assertion.kind}: {assertion.subject}`, so it proves nothing. {cure}"
    )
    return Problem("empty-assertion", message, assertion.place, "warning")


def _expected(compiler: Compiler, compiled: Compiled, source: Scalar, node: Node) -> ValueAssertion:
    formula = compiler.question(compiled, source)
    type_ = formula.term.type
    value = compiler.declarations.literals.read(node, any_of(formula.text, type_))
    if isinstance(type_, t.ListOf) and type_.unordered:
        formula = compiler.question(compiled, source, lambda term: Op("sorted", (term,), term.type))
        value = tuple(sorted(as_row(value), key=as_text))
    return ValueAssertion("expect", formula.text, node.place, formula, value)


def _event(compiled: Compiled, written: Scalar, cases: list[Case]) -> tuple[str, ...]:
    """A misspelt event never happens, which would let `no_events` pass for nothing."""
    name, *subjects = written.split() or [""]
    known = compiled.notes.events
    if name not in known:
        raise refusal(
            "unknown-event", f"No step here has the event `{name}`.{suggestion(name, known)}", written.place
        )
    boards = [each for case in cases for each in case.given.values() if hasattr(each, "pieces")]
    for at, subject in enumerate(subjects):
        options: set[str] = set()
        for types in known[name]:
            if not all(isinstance(each, t.Piece | t.Choice) for each in types[: at + 1]):
                break  # Free text may be any words, and any number of them.
            match types[at : at + 1]:
                case (t.Piece(kind),):
                    options.update(id_ for board in boards for id_ in as_board(board).pieces[kind])
                case (t.Choice(listed),):
                    options.update(listed)
                case _:
                    pass
        else:
            if any(" " in each for each in options):
                break
            if subject.lower() not in map(str.lower, options):
                message = f"The event `{name}` is never about `{subject}`.{suggestion(subject, options)}"
                raise refusal("unknown-event", message, written.place)
    return tuple(written.lower().split())
