"""Types the words that rules give for their values, which a run's explanation uses.

They are kept apart from the program, so no proof depends on them.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from engine.content.models import logic
from engine.content.models.entries import Rule
from engine.content.parsing.nodes import Scalar
from engine.language.compiler import Compiled, Compiler
from engine.language.context import Context
from engine.language.expressions.conversions import truth
from engine.language.expressions.parser import signature
from engine.language.expressions.rule_values import verb_of
from engine.language.index import defined_name
from engine.language.ir import program as p
from engine.language.ir.terms import Formula, Local, Value
from engine.language.ir.walk import find_all, steps_in
from engine.language.scope import Scope
from engine.problems import Problem, RuleproofError, suggestion


@dataclass(frozen=True, eq=False)
class Explanation:
    """`subject` is a value or a variable. `locals` are a value's parameters, then the result."""

    rule: str
    subject: Value | str
    locals: tuple[str, ...]
    when: Formula | None
    say: Formula


def explanations(compiler: Compiler, compiled: Compiled) -> list[Explanation]:
    """Those of a procedure, and of all that it calls. Raises if any is wrong."""
    called = (compiler.called(Scalar(each.id)) for each in find_all([compiled.program], p.Program))
    return [each for procedure in called for each in own_explanations(compiler, procedure)]


def own_explanations(compiler: Compiler, compiled: Compiled) -> list[Explanation]:
    def typed() -> list[Explanation]:
        program = compiled.program
        scope = Scope(program.id, program.inputs, dict(compiled.types), compiler.index, compiler.declarations)
        found = [*_of_values(scope, compiled), *_of_variables(scope, compiled)]
        if scope.notes.broken:
            raise RuleproofError(*scope.notes.problems)
        return found

    return compiler.index.remember(("explanations", compiled), typed)


def _lines(scope: Scope, rule: str, name: str) -> list[logic.Explanation]:
    found = scope.index.find(rule, Rule)
    return [line for line in (found.explains if found else ()) if line.value == name]


def _of_values(scope: Scope, compiled: Compiled) -> Iterator[Explanation]:
    for value in compiled.values:
        owner = scope.index.rules_that("defines", value.name)[0]
        key = next(key for key in (*owner.defines, *owner.tables) if defined_name(key) == value.name)
        parameters = dict(zip(signature(key)[1], value.parameters, strict=True))
        results = {value.rule: value.type} | {each.rule: each.operand.term.type for each in value.changes}
        for rule, type_ in results.items():
            for line in _lines(scope, rule, value.name):
                yield _typed(scope, rule, value, line, {**parameters, "result": Local("result", type_)})


def _of_variables(scope: Scope, compiled: Compiled) -> Iterator[Explanation]:
    steps = steps_in([compiled.program])
    set_by = dict.fromkeys((step.rule, each) for step in steps if step.rule for each in sorted(step.sets))
    for rule, variable in set_by:
        procedure, _, name = variable.rpartition(".")
        for line in _lines(scope, rule, name) if procedure == scope.id else ():
            yield _typed(scope, rule, variable, line, {"result": Local("result", scope.types[name])})


def _typed(
    scope: Scope, rule: str, subject: Value | str, line: logic.Explanation, locals_: Mapping[str, Local]
) -> Explanation:
    context = Context(None, rule, locals_)
    when = None if line.when is None else scope.formula(line.when, context, truth)
    names = tuple(local.name for local in locals_.values())
    return Explanation(rule, subject, names, when, scope.words(line.say, context))


def unused_explanations(rule: Rule, variables: set[str]) -> Iterator[Problem]:
    """Lines that could never be said. `variables` are those that steps set under this rule."""
    changed = (change.value for change in rule.changes if verb_of(change))
    names = sorted({*map(defined_name, rule.defines), *changed, *variables})
    settled = set()
    for line in rule.explains:
        if line.value not in names:
            message = (
                f"Rule `{rule.id}` does not define or change `{line.value}`, and none of its steps sets it."
                f"{suggestion(line.value, names)}"
            )
            yield Problem("unused-logic", message, line.value.place, "warning")
        elif line.value in settled:
            message = f"An earlier line always explains `{line.value}`. Give that one a `when`."
            yield Problem("unused-logic", message, line.place, "warning")
        if line.when is None:
            settled.add(line.value)
