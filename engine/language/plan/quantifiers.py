"""Takes tests and comprehensions apart into the conditions that an item must meet."""

from collections.abc import Iterator
from functools import reduce

from engine.language.ir.terms import FALSE, TRUE, Const, Each, If, Op, Term
from engine.language.ir.types import BOOL
from engine.language.plan.effects import effect

_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def conjuncts(term: Term, holds: bool = True) -> Iterator[Term]:
    """Tests that all hold exactly when this one does, or when it does not."""
    match term:
        case Op("not", (inner,)):
            yield from conjuncts(inner, not holds)
        case If(first, second, Const(False)) if holds:
            yield from (*conjuncts(first), *conjuncts(second))
        case If(first, Const(True), second) if not holds:
            yield from (*conjuncts(first, False), *conjuncts(second, False))
        case Op(name, args) if name in _OPPOSITES and not holds:
            yield Op(_OPPOSITES[name], args, BOOL)
        case _:
            yield term if holds else Op("not", (term,), BOOL)


def all_of(tests: list[Term]) -> Term | None:
    return reduce(lambda a, b: If(a, b, FALSE, BOOL), tests) if tests else None


def conditions(each: Each) -> list[Term]:
    """Tests that an item must pass to make any difference to a comprehension."""
    tests = list(conjuncts(each.where)) if each.where else []
    match each.fold, each.item:
        case "sum", Op("int", (test,)):
            tests += conjuncts(test)
        case "any" | "all", test:
            tests += conjuncts(test, each.fold == "any")
        case _:
            pass
    return [test for test in tests if test != TRUE]


def as_any(count: Term) -> Each | None:
    """If a term counts items, whether there are any."""
    match count:
        case Each("sum", local, source, where, Op("int", (test,))) if not effect(count):
            return Each("any", local, source, where, test, BOOL)
        case Each("sum", local, source, where, Const(1)) | Op("len", (Each("list", local, source, where),)):
            return None if effect(count) else Each("any", local, source, where, TRUE, BOOL)
        case _:
            return None
