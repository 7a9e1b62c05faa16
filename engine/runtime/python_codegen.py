"""Turns terms into Python functions.

Nothing that an editor wrote reaches the generated text: names are numbered, and constants other
than whole numbers are bound in the namespace.
"""

import math
import re
from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter
from types import CodeType
from typing import TypeAlias, cast

from engine.language.ir.operations import MEASURES, WALKS_ITS_LISTS, holds_more
from engine.language.ir.terms import Const, Each, Formula, If, Local, Op, Read, Term, Value, Var, cost, parts
from engine.language.ir.types import AREAS, AURA, INT
from engine.language.ir.values import Data
from engine.language.wording.values import localize
from engine.runtime import geometry, operations, tails
from engine.runtime.replay.trace import Measurement
from engine.runtime.rule_values import resolve
from engine.runtime.run_state import EvaluationError, Run

Function: TypeAlias = Callable[..., Data]

_NAMESPACE = {
    **vars(operations),
    "localize": localize,
    "geometry": geometry,
    "tails": tails,
    "floor": math.floor,
    "ceil": math.ceil,
}

_CALL = re.compile(r"\w\(")

# `{all}` is every argument, each followed by a comma.
_OPERATIONS = {
    "int": "(1 if {0} else 0)",
    "not": "(not {0})",
    "negate": "(-{0})",
    **{name: name + "({all})" for name in ("abs", "floor", "ceil", "min", "max", "len")},
    **{name: name + "({all})" for name in ("index", "with_index", "text", "within", "among", "piece", "get")},
    **{name: name + "(run, {all})" for name in ("cell", "put", "pieces")},
    **{name: f"geometry.{name}(run, {{all}})" for name in (*MEASURES, "moved")},
    **{sign: f"({{0}} {sign} {{1}})" for sign in ("==", "!=", "<", "<=", ">", ">=", "in")},
    **{sign: f"exact({{0}} {sign} {{1}})" for sign in "+-*"},
    **{name: f"tails.{name}({{all}})" for name in ("signed", "quotient")},
    "localize": "localize(text({0}))",
    "capped": "tails.capped(run, {0})",
    "/": "divide({all})",
    "//": "whole({0} // divisor({1}))",
    "%": "exact({0} % divisor({1}))",
    "field": "{0}[{1}]",
    "add_to_dice": "add_to_dice({all})",
    "with_field": "with_index({all})",
    "keys": "tuple([pair[0] for pair in {0}])",
    "sorted": "tuple(sorted({0}))",
    "reversed": "{0}[::-1]",
    "zip": "tuple(zip({all}))",
    "list": "({all})",
    "join": "bounded(run, {0} + {1})",
    "slice": "sliced({all})",
    "range": "ranged(run, {all})",
    "least": "min(filled({all}))",
    "greatest": "max(filled({all}))",
}


class Source:
    """Writes terms as Python expressions, which expect `run` and this object's `namespace`.

    An expression may raise `EvaluationError`, which whoever embeds it must place.
    """

    def __init__(self) -> None:
        self.namespace: dict[str, object] = dict(_NAMESPACE)
        self._bound = 0

    def bind(self, value: object) -> str:
        self._bound += 1
        self.namespace[f"k{self._bound}"] = value
        return f"k{self._bound}"

    def define(self, text: str) -> Function:
        """The function called `f` that the text defines."""
        exec(_compiled(text), self.namespace)
        return cast("Function", self.namespace["f"])

    def term(self, term: Term, variable: Callable[[str], str]) -> str:
        """`variable` gives the expression for a variable. The local `x` is written `l_x`."""
        match term:
            case Op():
                return self._operation(term, variable)
            case Const(value):
                if value is None or isinstance(value, int):
                    return f"({value})" if value and value < 0 else str(value)
                return self.bind(value)
            case Var(name):
                return variable(name)
            case Local(name):
                return f"l_{name}"
            case If(test, then, otherwise):
                yes, condition, no = (self.term(part, variable) for part in (then, test, otherwise))
                return f"({yes} if {condition} else {no})"
            case Read(value, args):
                given = [self.term(arg, variable) for arg in args] + list(map(variable, value.reads))
                return f"{self.bind(_reader(value))}(run, {', '.join(given)})"
            case Each():
                return self._each(term, variable)

    def _operation(self, op: Op, variable: Callable[[str], str]) -> str:
        args = [self.term(arg, variable) for arg in op.args]
        if op.name in WALKS_ITS_LISTS:
            pairs = zip(args, op.args, strict=True)
            args = [f"bounded(run, {text})" if holds_more(arg) else text for text, arg in pairs]
        template = _OPERATIONS[op.name]
        if op.name == "//" and isinstance(by := op.args[1], Const) and type(by.value) is int and by.value:
            template = "({0} // {1})"  # It can neither fail nor grow.
        elif "exact(" in template and op.type == INT:
            template = template.replace("exact(", "whole(")
        text = template.format(*args, all=", ".join([*args, ""]))
        nests = op.name in ("list", "with_index", "with_field") and any(map(holds_more, op.args))
        return f"bounded(run, {text})" if nests else text

    def _each(self, each: Each, variable: Callable[[str], str]) -> str:
        eighths = 2 + cost(each.item) + (cost(each.where) if each.where else 0)
        source = self.term(each.source, variable)
        if each.fold == "concat" and isinstance(each.item, Const) and not each.where:
            return f"copies(run, {self.bind(each.item.value)}, each(run, {source}, {eighths}))"
        where = f" if {self.term(each.where, variable)}" if each.where else ""
        loop = f"{self.term(each.item, variable)} for l_{each.local} in each(run, {source}, {eighths}){where}"
        match each.fold:
            case "list":
                return f"bounded(run, tuple([{loop}]))" if holds_more(each.item) else f"tuple([{loop}])"
            case "concat":
                return f"concat(run, ({loop}))"
            case "sum":
                return f"whole(sum([{loop}]))" if each.type == INT else f"total([{loop}])"
            case "any" | "all":
                return f"{each.fold}({loop})"


@lru_cache(maxsize=20_000)
def _compiled(text: str) -> CodeType:
    return compile(text, "<rules>", "exec")


@lru_cache(maxsize=20_000)
def function(
    formula: Formula, locals: tuple[str, ...] = (), reads: tuple[str, ...] | None = None
) -> Function:
    """A function of the run, the `locals`, then the variables `reads` (by default, the formula's)."""
    term = formula.term
    if isinstance(term, Const):
        return lambda *_: term.value
    reads = formula.reads if reads is None else reads
    if picker := _picker(term, locals, reads):
        return lambda _, *given: picker(given)
    names = {name: f"v{at}" for at, name in enumerate(reads)}
    source = Source()
    body = source.term(term, names.__getitem__)
    parameters = ", ".join(["run", *(f"l_{name}" for name in locals), *names.values()])
    units = cost(term) >> 3
    if not units and not _CALL.search(body):  # Only a call can fail.
        return source.define(f"def f({parameters}): return {body}")
    return source.define(
        f"def f({parameters}):\n"
        f" try: {f'run.spend({units}); ' if units else ''}return {body}\n"
        f" except {source.bind(EvaluationError)} as e: raise e.within({source.bind(formula)}) from None"
    )


def _picker(term: Term, locals: tuple[str, ...], reads: tuple[str, ...]) -> Function | None:
    """A term that only picks one or a few plain arguments needs no code."""
    is_row = isinstance(term, Op) and term.name == "list" and 1 < len(term.args) < 7
    positions = []
    for each in parts(term) if is_row else (term,):
        if not isinstance(each, Var | Local) or (is_row and holds_more(each)):
            return None
        is_local = isinstance(each, Local)
        positions.append(locals.index(each.name) if is_local else len(locals) + reads.index(each.name))
    return itemgetter(*positions)


@lru_cache(maxsize=5_000)
def _reader(value: Value) -> Function:
    parameters = tuple(local.name for local in value.parameters)
    functions = {formula: function(formula, parameters, value.reads) for formula in value.formulas()}
    base = functions[value.base]
    units = 1 + 2 * len(functions)

    def read(run: Run, *given: Data) -> Data:
        run.spend(units)
        if not value.changes and run.applied is None:
            return base(run, *given)
        measured = run.measurements if run.drop_searches else None
        earlier = len(measured or ())
        drop_searches, run.drop_searches = run.drop_searches, False
        try:
            result = resolve(run, value, given, lambda formula: functions[formula](run, *given))
        finally:
            run.drop_searches = drop_searches
        if measured:
            measured[earlier:] = _without_searches(measured[earlier:])
        return result

    return read


def _without_searches(made: list[Measurement]) -> list[Measurement]:
    """A value's only line and its only area. Several of either are a search."""
    kinds = (*AREAS, AURA.name)
    lines = [each for each in made if each.kind not in kinds]
    areas = list(dict.fromkeys(each for each in made if each.kind in kinds))
    return [each[0] for each in (areas, lines) if len(each) == 1]
