"""The `move` step. What stops a model, and what terrain costs it, is rewritten to ordinary expressions."""

import ast
from dataclasses import replace
from typing import TYPE_CHECKING

from engine import limits
from engine.content.models import logic
from engine.content.parsing.nodes import Scalar
from engine.language.context import Context
from engine.language.expressions import calls, measuring
from engine.language.expressions.conversions import THE_BOARD, constant, field_of, fit, truth
from engine.language.expressions.parser import parse
from engine.language.expressions.type_checker import Typer
from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.inputs import Input
from engine.language.ir.operations import PLACES
from engine.language.ir.terms import BOARD_VARIABLE, Const, Each, Formula, If, Local, Op, Term, Var
from engine.language.steps.trigger_effects import used
from engine.problems import Problem, RuleproofError, refusal, suggestion

if TYPE_CHECKING:
    from engine.language.steps.step_compiler import Steps

_INCHES = Input("distance", t.NUMBER, "", min=0, max=limits.BOARD_INCHES)
_COST = Input("cost", t.NUMBER, "", min=1, max=limits.BOARD_INCHES)

RESULTS = {
    "moved": "distance",
    "left": "inches - distance - sum(max(0, min(b, distance) - a) * (rate - 1) for a, b, rate in stretches)",
    "backed_up": "reach - distance",
    "stopped_by": "sorted([name for name, at in stops if at == distance])",
    "models_passed": "[met.model for met in models if met.enters < distance]",
    "terrain_crossed": "[met.terrain for met in terrain if met.enters < distance"
    " and not any(once.terrain == met.terrain and once.enters < met.enters for once in terrain)]",
}
"""What `take` may ask for."""

# The way is cut wherever terrain begins or ends. Each stretch costs as much as the dearest piece on it.
_EDGES = (
    "sorted([0, clear] + [min(edge, clear) for a, b, _ in costs for edge in [a, b]])"
    " if any(rate > 1 for _, _, rate in costs) else []"
)
_STRETCHES = (
    "[(a, b, max([rate for enters, leaves, rate in costs if enters <= a < leaves], default=1))"
    " for a, b in zip(edges, edges[1:]) if a < b]"
)
_AFFORDED = (
    "clear if stretches == [] else sum("
    "max(0, min(b - a, (inches - sum((d - c) * paid for c, d, paid in stretches if c < a)) / rate))"
    " for a, b, rate in stretches)"
)
_WITH_ROOM = (
    "reach if not any(met.enters < reach < met.leaves for met in models) else "
    "max([spot for spot in [0] + [met.enters for met in models if met.enters < reach]"
    " if not any(met.enters < spot < met.leaves for met in models)])"
)


class _OwnTyper(Typer):
    """For the expressions above, whose built-ins no name of a game's may hide."""

    def _call(self, node: ast.Call) -> Term:
        assert isinstance(node.func, ast.Name)
        return calls.built_in(self, node, node.func.id)


class _Working:
    """The assignments of one move. Each of its own variables is a name in the expressions that follow.

    `explaining/moves.js` reads some of them by name.
    """

    def __init__(self, steps: "Steps", step: logic.Step) -> None:
        self.steps, self.step = steps, step
        self.names: dict[str, Term] = {}
        self.made: list[p.Assignment] = []

    def own(self, expression: str | Term) -> Formula:
        term = expression
        if isinstance(term, str):
            source = Scalar.at(term, self.step.place)
            term = _OwnTyper(self.steps.scope, source, Context(None, None, self.names)).term(parse(source))
        self.steps.effects.reads |= used(term)
        return Formula(term, f"move: {self.step.move}", self.step.place)

    def let(self, name: str, value: Formula | str | Term, label: str | None = None) -> Term:
        formula = value if isinstance(value, Formula) else self.own(value)
        variable = self.names[name] = Var(self.steps.scope.variable(f"=move-{name}"), formula.term.type)
        self.made.append(p.Assignment(variable.name, formula, label))
        return variable

    def length(self, source: Scalar, what: str) -> Formula:
        return self.steps.formula(source, lambda term: fit(term, t.NUMBER, what, _INCHES))

    def each_met(self, name: str, row: str, where: str, source: Scalar, is_cost: bool = False) -> Formula:
        """A `row` for each meeting. `source` is about its `piece`, and is the `given` in `row` or `where`."""
        items = self.names[name]
        met = self.names["met"] = Local(
            "met", items.type.item if isinstance(items.type, t.ListOf) else t.NOTHING
        )
        then = (lambda term: fit(term, t.NUMBER, "The cost of an inch", _COST)) if is_cost else truth
        given = self.steps.formula(source, then, piece=field_of(met, 0))
        self.names["given"] = given.term
        test, item = self.own(where).term, self.own(row).term
        return replace(given, term=Each("list", "met", items, test, item, t.ListOf(item.type)))


def move(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    goal = step.towards or step.away_from
    if not (step.move and goal and step.distance):
        raise RuleproofError()  # Reading the step has said what it lacks.
    if steps.scope.board_name is None:
        raise refusal("type", "A move needs a board. Add the input `board: {type: board}`.", step.place)
    work = _Working(steps, step)
    model = work.let(
        "mover", steps.formula(step.move, lambda term: fit(term, t.MODEL, "What moves")), "model"
    )
    point = work.let("goal", steps.formula(goal, lambda term: measuring.aim(THE_BOARD, term)))
    reverse = work.let("reverse", steps.formula(step.reverse, truth)) if step.reverse else None

    def signed(length: Term) -> tuple[Term, ...]:
        ways = [length, Op("negate", (length,), t.NUMBER)][:: 1 if step.towards else -1]
        return THE_BOARD, model, point, If(reverse, ways[1], ways[0], t.NUMBER) if reverse else ways[0]

    is_plain = not (step.stops_at or step.cost or step.at_most or step.take)
    length = work.let("inches", work.length(step.distance, "The distance"), "distance" if is_plain else None)
    if not is_plain:
        for name, kind in (("models", t.MODEL), ("terrain", t.TERRAIN)):
            work.let(name, Op(f"{name}_met", signed(length), measuring.meetings(kind)))
        length = _travel(work, step)
        length = _take(work, step) or length
    moved = Formula(Op("moved", signed(length), t.BOARD), str(goal), goal.place)
    steps.effects.writes |= PLACES
    work.made.append(p.Assignment(BOARD_VARIABLE, moved))
    return p.Set(tuple(work.made), "move", place=step.place, rule=rule)


def _travel(work: _Working, step: logic.Step) -> Term:
    """How far the model gets."""
    stops = step.stops_at or logic.Stops()
    lists = [
        work.let(f"{name}_in_the_way", work.each_met(name, f"(met.{field}.id, met.enters)", "given", source))
        for name, field, source in (("models", "model", stops.models), ("terrain", "terrain", stops.terrain))
        if source
    ]
    no_stops = Const((), t.ListOf(t.row(t.TEXT, t.NUMBER)))
    work.names["stops"] = Op("join", tuple(lists), no_stops.type) if len(lists) > 1 else (*lists, no_stops)[0]
    if step.at_most:
        work.let("most", work.length(step.at_most, "`at_most`"))
    work.let("clear", f"min([inches{', most' if step.at_most else ''}] + [at for _, at in stops])")
    work.names["stretches"] = Const((), t.ListOf(t.row(t.NUMBER, t.NUMBER, t.NUMBER)))
    if step.cost:
        row = "(met.enters, met.leaves, given)"
        work.let("costs", work.each_met("terrain", row, "met.enters < clear", step.cost, is_cost=True))
        work.let("edges", _EDGES)
        work.let("stretches", _STRETCHES)
    work.let("reach", _AFFORDED if step.cost else "clear")
    return work.let("distance", _WITH_ROOM if step.stops_at else "reach", "distance")


def _take(work: _Working, step: logic.Step) -> Term | None:
    """`moved` is stored last and the model goes by it, so a rule's words for it explain the move."""
    moved = None
    for name, result in sorted(step.take.items(), key=lambda pair: pair[1] == "moved"):
        if result not in RESULTS:
            message = f"A move has no result `{result}`.{suggestion(result, RESULTS)}"
            work.steps.scope.notes.report(Problem("unknown-output", message, result.place))
        taken = work.steps.assign(
            name, replace(work.own(RESULTS.get(result) or constant(None)), place=name.place)
        )
        work.made.append(replace(taken, label=None) if result == "moved" else taken)
        if result == "moved":
            moved = moved or Var(taken.variable, t.NUMBER)
    return moved
