"""Types comparisons, which is where a misspelt option is caught."""

import ast
from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.language.expressions.conversions import Mismatch, as_list, widen
from engine.language.expressions.parser import place_of
from engine.language.ir import types as t
from engine.language.ir.terms import Op, Term
from engine.problems import suggestion

if TYPE_CHECKING:
    from engine.language.expressions.type_checker import Typer

_SIGNS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}


def chain(typer: "Typer", node: ast.Compare) -> list[Term]:
    """One test for each link of `a < b < c`."""
    nodes = [node.left, *node.comparators]
    terms = [typer.term(each) for each in nodes]
    return [
        _link(typer, sign, nodes[at], terms[at], nodes[at + 1], terms[at + 1])
        for at, sign in enumerate(node.ops)
    ]


def _link(typer: "Typer", sign: ast.cmpop, a_node: ast.expr, a: Term, b_node: ast.expr, b: Term) -> Term:
    if isinstance(sign, ast.Is | ast.IsNot):
        raise Mismatch("Write `==` or `!=` instead of `is`.", "syntax")
    member = isinstance(sign, ast.In | ast.NotIn)
    b_type = b.type
    if member:
        with typer.at(b_node):
            b, b_type = as_list(b)
    both = t.join(a.type, b_type)
    if both is None or both == t.BOARD or isinstance(both, t.Table):
        raise Mismatch(f"This compares {t.describe(a.type)} with {t.describe(b_type)}.")
    check_options(typer, a_node, b_type, typer.quote(b_node))
    check_options(typer, b_node, a.type, typer.quote(a_node))
    if member:
        test = Op("in", (widen(a, both), widen(b, t.ListOf(both))), t.BOOL)
        return test if isinstance(sign, ast.In) else Op("not", (test,), t.BOOL)
    sides = widen(a, both), widen(b, both)
    if not isinstance(sign, ast.Eq | ast.NotEq):
        if both == t.DICE:
            raise Mismatch("This asks which is larger, but dice have no one size. Roll them first.")
        if isinstance(both, t.Choice) and both.declared:
            raise Mismatch("This asks which option is larger, but options have no order. Use `==` or `in`.")
    elif any(isinstance(each, t.ListOf) and each.unordered for each in (a.type, b_type)):
        sides = Op("sorted", sides[:1], both), Op("sorted", sides[1:], both)
    return Op(_SIGNS[type(sign)], sides, t.BOOL)


def _quoted(node: ast.expr) -> Iterator[tuple[ast.expr, str]]:
    match node:
        case ast.Constant(str() as words):
            yield node, words
        case ast.List(items) | ast.Tuple(items):
            for item in items:
                yield from _quoted(item)
        case ast.IfExp(_, then, otherwise):
            yield from _quoted(then)
            yield from _quoted(otherwise)
        case _:
            pass


def check_options(typer: "Typer", node: ast.expr, other: t.Type, what: str) -> None:
    """Text in quotes must be an option of the choice that it meets.

    A rule may serve procedures that each use a few of its words, so where no declaration lists the
    options, it is enough that some procedure has the word.
    """
    while isinstance(other, t.ListOf):
        other = other.item
    if not isinstance(other, t.Choice) or what.lstrip("`[(")[:1] in "'\"":
        return
    for quoted, words in _quoted(node):
        place = place_of(typer.source, quoted)
        if words in other.options:
            typer.scope.notes.options_met.add(place)
            continue
        message = f"`{words}` is not an option of {what}.{suggestion(words, other.options)}"
        error = typer.error(quoted, message, "not-an-option")
        if other.declared or typer.context.rule is None:
            raise error
        typer.scope.notes.options_unmet[place] = error.problems[0]
