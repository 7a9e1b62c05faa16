"""Where one of some declared options is wanted, a bare word is that option, and needs no quotes."""

import ast
import copy
import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import TYPE_CHECKING

from engine.content.parsing.nodes import Scalar
from engine.language.context import Context
from engine.language.expressions.parser import place_of, text_of, try_parse
from engine.language.ir import types as t
from engine.language.ir.terms import Const, Formula, Term
from engine.problems import Problem, suggestion

if TYPE_CHECKING:
    from engine.language.scope import Scope

_WORD = re.compile(r"\w+(-\w+)*")


def formula_for(
    scope: "Scope",
    source: Scalar,
    context: Context,
    wanted: t.Type,
    what: str,
    then: Callable[[Term], Term] | None = None,
) -> Formula:
    """The expression, which is to be stored in `what`. A variable or value hides an option of its name."""
    choice = wanted.item if isinstance(wanted, t.ListOf) else wanted
    if not (isinstance(choice, t.Choice) and choice.declared):
        return scope.formula(source, context, then)

    def read(node: ast.expr) -> ast.expr:
        words = text_of(source, node)
        if scope.hides(words) or scope.index.rules_that("defines", words):
            return node
        if words in choice.options:
            return ast.copy_location(ast.Constant(words), node)
        if _WORD.fullmatch(words):
            hint = suggestion(words, choice.options)
            message = f"`{words}` is not an option of {what}.{hint}{scope.location_note(context)}"
            with scope.notes.collecting():
                raise scope.index.unknown("not-an-option", words, message, place_of(source, node))
            return ast.copy_location(ast.Constant(choice.options[0]), node)
        node = copy.copy(node)  # The parser's tree is shared.
        match node:
            case ast.List():
                node.elts = list(map(read, node.elts))
            case ast.IfExp():
                node.body, node.orelse = read(node.body), read(node.orelse)
            case ast.BinOp(op=ast.Add()):
                node.left, node.right = read(node.left), read(node.right)
            case _:
                pass
        return node

    tree = try_parse(source) or try_parse(_masked(source, choice.options))
    if tree is None and (near := get_close_matches(source, choice.options, n=1)):
        message = f"`{source}` is not an option of {what}. Did you mean `{near[0]}`?"
        scope.notes.report(Problem("not-an-option", message, source.place))
        return Formula(Const(None, t.NOTHING), source, source.place)
    tree = tree and read(tree)
    misplaced = tree and any(isinstance(each, ast.Name) and not each.id.strip("_") for each in ast.walk(tree))
    return scope.formula(source, context, then, None if misplaced else tree)


def _masked(source: str, options: tuple[str, ...]) -> str:
    """An option such as `very far` or `in-flight` is no expression, so a name of its length stands in."""
    odd = sorted((each for each in options if try_parse(each) is None), key=len, reverse=True)
    words = rf"(?<![\w'-])({'|'.join(map(re.escape, odd))})(?![\w'-])"
    return re.sub(words, lambda found: "_" * len(found[0].encode()), source)
