"""A program as an ES module, which imports nothing: the runtime's `load` hands it the operations.

Steps become data in the shape of `engine.language.ir.program`, and only formulas become code.
"""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import cast

from engine.browser import plan_codegen
from engine.browser.dependence import Guards, conditional_inputs, left_to_chance
from engine.browser.description import describe
from engine.browser.js_codegen import ModuleBuilder, array, literal, struct
from engine.browser.labels import labels
from engine.language.explanations import Explanation
from engine.language.ir import program as p
from engine.language.ir.terms import FALSE, TRUE, Formula, If, Term, Value
from engine.language.ir.types import BOOL
from engine.language.ir.values import Data
from engine.language.wording.programs import program_wording
from engine.problems import Place


def module(
    program: p.Program,
    questions: Mapping[str, Formula] | None,
    explanations: Sequence[Explanation] = (),
    values: Sequence[Value] = (),
    names: Mapping[str, str] | None = None,
    *,
    places: bool = True,
) -> str:
    """`questions` are what `odds` may be asked, by name. An example may ask about `values`.

    With no `questions` the module is only for a reader to play, and holds no plans.
    `names` are a translation's.
    """
    builder = ModuleBuilder(places=places)
    writer = _Writer(builder)
    outputs = [
        struct(name=literal(each.name), variable=literal(each.variable), type=builder.type(each.type))
        for each in program.outputs
    ]
    by_chance = left_to_chance(program)
    lead = next((each.name for each in program.outputs if each.variable in by_chance), None)
    conditions = [
        array([literal(name), builder.formula(Formula(_any_of(ways), name, program.place))])
        for name, ways in conditional_inputs(program).items()
    ]
    whole = struct(
        description=literal({**describe(program), "wording": program_wording(program)}),
        lead=literal(lead),
        conditions=array(conditions),
        place=builder.place(program.place),
        variables=f"new Map({literal(list(program.variables.items()))})",
        body=writer.part(program.body),
        finish=writer.part(program.finish),
        outputs=array(outputs),
        verdict=writer.part(program.verdict),
        labels=f"new Map({literal(list(labels(program).items()))})",
        values=array([*map(builder.value, values)]),
        explanations=array([*map(writer.explanation, explanations)]),
        bestPlay=plan_codegen.goals(builder, program) if questions is not None else "[]",
        questions=plan_codegen.questions(builder, program, questions or {}),
    )
    translated = f"op.addNames({literal(names)});\n" if names else ""
    return f"export default function(op){{\n{translated}{builder.returning(whole)}\n}}\n"


def _any_of(ways: list[Guards]) -> Term:
    either: Term = FALSE
    for guards in ways:
        each: Term = TRUE
        for test, truth in reversed(guards):
            each = If(test, each, FALSE, BOOL) if truth else If(test, FALSE, each, BOOL)
        either = If(each, TRUE, either, BOOL)
    return either


def _camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))


class _Writer:
    def __init__(self, builder: ModuleBuilder) -> None:
        self.builder = builder
        self._procedures: dict[p.Program, str] = {}

    def part(self, part: object, locals: tuple[str, ...] = ()) -> str:
        """Any part of a program. Each is hoisted, so that what is said twice is written once."""
        builder = self.builder
        match part:
            case Formula():
                return builder.explained(part, locals)
            case Place():
                return builder.place(part)
            case tuple():
                return builder.hoist(array([self.part(each, locals) for each in part]))
            case p.Program():
                if part not in self._procedures:
                    self._procedures[part] = self._object(part, ["title", "body", "finish"])
                return self._procedures[part]
            case p.Roll():
                return self._roll(part)
            case _ if is_dataclass(part):
                return self._object(part, [field.name for field in fields(part)], locals)
            case _:
                return builder.constant(cast("Data", part))

    def explanation(self, line: Explanation) -> str:
        builder = self.builder
        return struct(
            rule=literal(line.rule),
            subject=builder.value(line.subject) if isinstance(line.subject, Value) else literal(line.subject),
            when=builder.formula(line.when, line.locals) if line.when else "null",
            say=builder.formula(line.say, line.locals),
        )

    def _object(self, part: object, names: list[str], locals: tuple[str, ...] = (), **more: str) -> str:
        tag = {"step": literal(type(part).__name__)} if isinstance(part, p.StepBase) else {}
        written = {_camel(name): self.part(getattr(part, name), locals) for name in names}
        return self.builder.hoist(struct(**tag, **written, **more))

    def _roll(self, roll: p.Roll) -> str:
        of_a_die = {
            name: self.part(getattr(roll, name), (p.DIE,)) for name in ("reroll", "explode", "tallies")
        }
        rest = [field.name for field in fields(roll) if field.name not in (*of_a_die, "face_type")]
        return self._object(roll, rest, (), **of_a_die, faceType=self.builder.type(roll.face_type))
