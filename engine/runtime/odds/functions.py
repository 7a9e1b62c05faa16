"""Formulas as bare functions. Their callers pay for the work and locate any error, once for many states."""

from functools import lru_cache

from engine.language.ir.terms import Const, Formula, Local, Op, Var, cost
from engine.runtime.python_codegen import Function, Source


@lru_cache(maxsize=20_000)
def unchecked_function(formula: Formula, die: bool = False) -> tuple[Function, int]:
    """A function of the run, the face if `die`, then what the formula reads; and its eighths of a unit."""
    match formula.term:
        case Const(value):
            return lambda *_: value, 1
        case Var() | Local():
            return lambda *given: given[-1], 1
        case Op("list", (Local(),)):
            return lambda _, face: (face,), 1
        case _:
            pass
    names = {name: f"v{at}" for at, name in enumerate(formula.reads)}
    source = Source()
    body = source.term(formula.term, names.__getitem__)
    parameters = ", ".join(["run", *["l_die"] * die, *names.values()])
    return source.define(f"f = lambda {parameters}: {body}"), 1 + cost(formula.term)
