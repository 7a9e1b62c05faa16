"""Turns an edition's procedures into programs, and questions about them into formulas."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, replace

from engine import limits
from engine.content.editions import Edition
from engine.content.models import logic
from engine.content.models.entries import Procedure
from engine.content.parsing.nodes import Fields, Scalar
from engine.language.boards.board import as_board
from engine.language.boards.board_literals import absent_pieces
from engine.language.context import Assigned, Context, Notes, both
from engine.language.expressions.conversions import number, text, truth
from engine.language.index import Index, Memory, Same
from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.inputs import Input, not_distinct
from engine.language.ir.terms import Formula, If, Term, Value
from engine.language.ir.values import Data
from engine.language.literals.declarations import Declarations
from engine.language.output_words import phrases
from engine.language.scope import Scope
from engine.language.steps.step_compiler import Steps, TooLarge
from engine.language.steps.trigger_effects import Effects
from engine.language.wording.values import label_for
from engine.problems import Problem, RuleproofError, refusal, suggestion

_PASSES = 12


@dataclass(frozen=True, eq=False)
class Compiled:
    """A program, and what typing it found. It must not be run if its notes say that it is broken."""

    program: p.Program
    notes: Notes
    types: Mapping[str, t.Type]
    assigned: Assigned
    effects: Effects
    steps: int
    depth: int
    values: tuple[Value, ...]
    """Those that its own steps read."""
    inputs_sound: bool = True


class Compiler:
    """Give the compilers of one game the same `memory`, and they do only once what editions share.

    `rules_ever` has the ids of every edition's rules, to tell an absent rule from a misspelt one.
    """

    def __init__(
        self, edition: Edition | Index, memory: Memory | None = None, rules_ever: Set[str] = frozenset()
    ) -> None:
        self.rules_ever = rules_ever
        self.index = (
            edition if isinstance(edition, Index) else Index(edition, {} if memory is None else memory)
        )
        self.edition = self.index.edition
        self.declarations = Declarations(self.index)
        self.asked_for: set[str] = set()
        """The values and variables that questions have read."""
        self._calling: list[str] = []

    def called(self, id_: Scalar) -> Compiled:
        """The procedure, broken or not."""
        if id_ in self._calling:
            loop = " calls ".join(f"`{each}`" for each in [*self._calling[self._calling.index(id_) :], id_])
            raise refusal("cycle", f"{loop}, without end. Use a `while`, a `queue` or `instead`.", id_.place)
        if len(self._calling) >= limits.READ_DEPTH:
            raise refusal("limit", f"Calls nest past the limit of {limits.READ_DEPTH} deep.", id_.place)
        self._calling.append(id_)
        try:
            return self.index.remember(
                ("procedure", id_), lambda: self._compile(self.index.entry(id_, Procedure))
            )
        finally:
            self._calling.pop()

    def compiled(self, id_: str) -> Compiled:
        """The procedure, ready to run."""
        compiled = self.called(id_ if isinstance(id_, Scalar) else Scalar(id_))
        if compiled.notes.broken:
            raise RuleproofError(*compiled.notes.problems)
        return compiled

    def _inputs(self, procedure: Procedure, notes: Notes) -> dict[str, Input]:
        inputs: dict[str, Input] = {}
        for name, written in procedure.inputs.items():
            has_board = any(each.type == t.BOARD for each in inputs.values())
            inputs[str(name)] = _refused(name, written.type == "board" and not has_board)
            with notes.collecting():
                if rules := self.index.rules_that("defines", name):
                    message = f"`{name}` is a value of rule `{rules[0].id}`. Give the input another name."
                    raise refusal("name-clash", message, name.place)
                if written.type == "board" and has_board:
                    raise refusal("bad-input", "A procedure has one board. Take this one out.", name.place)
                inputs[str(name)] = self.declarations.input(name, written, procedure.inputs)
        types = [each.type for each in inputs.values()]
        if t.BOARD not in types and any(map(t.mentions_pieces, types)):
            inputs = {"board": _refused("board", is_board=True), **inputs}
            with notes.collecting():
                inputs["board"] = self.declarations.board()
        return inputs

    def _compile(self, procedure: Procedure) -> Compiled:
        declared = Notes()
        inputs = self._inputs(procedure, declared)
        types = {name: each.type for name, each in inputs.items()}
        for _ in range(_PASSES):
            scope = Scope(str(procedure.id), inputs, types, self.index, self.declarations)
            compiled = self._pass(procedure, scope)
            if scope.settled:
                break
        else:
            message = "A variable here never settles on a type, as when a list is put inside itself."
            scope.notes.report(Problem("type", message, procedure.place))
        scope.note_misspellings()
        if declared.broken:
            scope.notes.report(*declared.problems)
        return replace(compiled, inputs_sound=not declared.broken)

    def _pass(self, procedure: Procedure, scope: Scope) -> Compiled:
        steps = Steps(scope, self)
        try:
            body = steps.procedure(procedure)
        except (TooLarge, RecursionError) as error:
            scope.notes.report((error if isinstance(error, TooLarge) else TooLarge(procedure.place)).problem)
            body, scope.settled, steps.assigned, steps.count, steps.deepest = (), True, None, 0, 0
        end = Context(both(steps.assigned, steps.at_stops))
        finish, outputs = _outputs(procedure, scope, end)
        verdict = tuple(_saying(scope, each, end) for each in procedure.verdict)
        aims = {each: scope.formula(each[0], Context(end.assigned, each[1]), number) for each in steps.goals}
        variables = {name: scope.variable(name) for name in scope.inputs}
        program = p.Program(
            scope.id,
            str(procedure.title),
            procedure.place,
            scope.inputs,
            variables,
            body,
            finish,
            outputs,
            verdict,
            frozenset(map(str, scope.notes.rules)),
            tuple(aims[each] for each in steps.goals),
            steps.state,
        )
        return Compiled(
            program,
            scope.notes,
            scope.types,
            end.assigned,
            steps.effects,
            steps.count,
            steps.deepest,
            tuple(scope.notes.typed),
        )

    def _ask(self, compiled: Compiled, key: object, make: Callable[[Scope, Context], Formula]) -> Formula:
        def asked() -> tuple[Formula, Notes]:
            program = compiled.program
            scope = Scope(program.id, program.inputs, dict(compiled.types), self.index, self.declarations)
            formula = make(scope, Context(compiled.assigned, is_question=True))
            if scope.notes.broken:
                raise RuleproofError(*scope.notes.problems)
            return formula, scope.notes

        formula, notes = self.index.remember(("question", compiled, key), asked)
        self.asked_for.update(notes.values, formula.reads)
        return formula

    def question(
        self, compiled: Compiled, source: str, then: Callable[[Term], Term] | None = None
    ) -> Formula:
        """An expression about the end of a run. All who ask it in the same words get the same formula."""
        scalar = source if isinstance(source, Scalar) else Scalar(source)
        return self._ask(compiled, (str(source), then), lambda scope, end: scope.formula(scalar, end, then))

    def said(self, compiled: Compiled, sayings: tuple[logic.Saying, ...]) -> Formula:
        """The words of the first saying that holds at the end of a run, else none."""

        def make(scope: Scope, end: Context) -> Formula:
            term: Term = text("")
            for saying in reversed([_saying(scope, each, end) for each in sayings]):
                term = If(saying.when.term, saying.say.term, term, t.TEXT) if saying.when else saying.say.term
            return Formula(term, "say", sayings[0].place if sayings else compiled.program.place)

        return self._ask(compiled, Same(sayings), make)

    def given(self, program: p.Program, written: Fields) -> dict[str, Data]:
        """Every input's value, from what is written or else its default."""
        values = self.declarations.literals.fields(written, program.inputs, f"procedure `{program.id}`")
        for board in (values[name] for name, each in program.inputs.items() if each.type == t.BOARD):
            problems = [
                problem if Scalar(name) in written else _of_default(problem, name, written)
                for name, each in program.inputs.items()
                for problem in absent_pieces(values[name], each.type, as_board(board))
            ]
            if problems:
                raise RuleproofError(*problems)
        for each in not_distinct(values, program.inputs):
            message = (
                f"`{each.name}` and `{each.other_than}` are both `{values[each.name]}`. Give two pieces."
            )
            raise refusal("bad-value", message, written.get(Scalar(each.name), written).place)
        return values


def _refused(name: str, is_board: bool) -> Input:
    """Stands for an input whose declaration is refused, so that what reads it draws no second error."""
    return Input(name, t.BOARD if is_board else t.NOTHING, name, default=())


def _of_default(problem: Problem, name: str, written: Fields) -> Problem:
    return replace(
        problem, message=f"Give `{name}`: its default does not fit. {problem.message}", place=written.place
    )


def _saying(scope: Scope, written: logic.Saying, end: Context) -> p.Saying:
    when = None if written.when is None else scope.formula(written.when, end, truth)
    return p.Saying(
        when, scope.words(written.say, end), tuple(scope.formula(each, end) for each in written.show)
    )


def _outputs(procedure: Procedure, scope: Scope, end: Context) -> tuple[p.Set, tuple[p.Output, ...]]:
    assignments, outputs = [], {}
    for name in procedure.outputs:
        if name in outputs:
            scope.notes.report(Problem("name-clash", f"`{name}` is listed twice. Take one out.", name.place))
        formula, variable = scope.formula(name, end), f"{scope.id}.={name}"
        assignments.append(p.Assignment(variable, formula, str(name)))
        declared = procedure.state.get(name)
        label = str(procedure.labels.get(name) or (declared and declared.label) or label_for(name))
        outputs[name] = p.Output(str(name), label, variable, formula.term.type)
        if declared:
            options = tuple(p.Phrase((str(say),), str(option)) for option, say in declared.labels.items())
            outputs[name] = replace(outputs[name], words=options, unit=declared.unit)
    for name in (*procedure.labels, *procedure.words):
        if name not in outputs:
            message = f"There is no output `{name}` to label.{suggestion(name, outputs)}"
            scope.notes.report(Problem("unknown-output", message, name.place))
    for name, lines in procedure.words.items():
        if name in outputs and outputs[name].type != t.NOTHING:
            with scope.notes.collecting():
                words = phrases(name, outputs[name], lines, scope.declarations.literals)
                outputs[name] = replace(outputs[name], words=words + outputs[name].words)
    return p.Set(tuple(assignments), "outputs", place=procedure.place), tuple(outputs.values())
