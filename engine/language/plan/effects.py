"""What working out a term may do besides giving a value, which decides whether a pass may drop or move it.

The limits on the size of numbers and lists bound work, so steady growth (a sum, a multiple, an item
appended) is no effect: a value that nobody asks for is not worked out. Growth that can run away is one.
"""

from enum import IntEnum
from functools import lru_cache

from engine.language.ir.operations import TOTAL
from engine.language.ir.terms import Const, Each, If, Local, Op, Read, Term, Value, Var, parts
from engine.language.ir.types import INT, Table


class Effect(IntEnum):
    NONE = 0
    REFUSES = 1
    ENDS = 2
    """The run may end as open or unresolved, or leave its block, so that what follows is not reached."""


def commute(a: Effect, b: Effect) -> bool:
    """Either of two refusals refuses the whole question, but an end hides whatever comes after it."""
    return min(a, b) is Effect.NONE or max(a, b) is Effect.REFUSES


def effect(term: Term) -> Effect:
    found, terms = Effect.NONE, [term]
    for each in terms:
        terms += parts(each)
        if type(each) is Op or type(each) is Read:
            found = max(found, own_effect(each))
    return found


def own_effect(term: Term) -> Effect:
    """The effect of a term's last operation, once its parts are known."""
    match term:
        case Op("cell", (table, *_)):
            is_complete = isinstance(table.type, Table) and not table.type.has_unknown
            return Effect.REFUSES if is_complete else Effect.ENDS
        case Op(name):
            return Effect.NONE if name in TOTAL or _is_safe(term) else Effect.REFUSES
        case Const() | Var() | Local() | If() | Each():
            return Effect.NONE
        case Read(value):
            return _reading(value)


def _is_safe(op: Op) -> bool:
    match op.name, op.args:
        case "+" | "-" | "list", _:
            return True
        case "*" | "join", args:
            return any(map(_is_small, args))
        case "/" | "//" | "%", (_, Const(divisor)):
            return bool(divisor)
        case "slice", (_, *ends):
            whole = all(isinstance(end, Const) and isinstance(end.value, int | None) for end in ends)
            return whole and ends[-1] != Const(0, INT)
        case "least" | "greatest", (items, *default):
            return bool(default) or _is_filled(items)
        case _:
            return False


def _is_small(term: Term) -> bool:
    return isinstance(term, Const | Local) or (isinstance(term, Op) and term.name in ("int", "list"))


def _is_filled(items: Term) -> bool:
    match items:
        case Const(value) | Op("list", value):
            return bool(value)
        case Op("join", sides):
            return any(map(_is_filled, sides))
        case _:
            return False


@lru_cache(maxsize=5_000)
def _reading(value: Value) -> Effect:
    verbs = [change.verb for change in value.changes]
    may_conflict = verbs.count("to") > 1 or verbs.count("round") > 1
    own = Effect.REFUSES if may_conflict else Effect.NONE
    return max(own, *(effect(formula.term) for formula in value.formulas()))
