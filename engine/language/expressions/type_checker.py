"""Checks an expression's types, and rewrites it as a term."""

import ast
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

from engine import limits
from engine.content.parsing.nodes import Scalar
from engine.language.context import Context
from engine.language.expressions import accessors, calls, comparisons
from engine.language.expressions.conversions import (
    THE_BOARD,
    Mismatch,
    as_list,
    common,
    field_of,
    known,
    make_list,
    number,
    text,
    truth,
    widen,
)
from engine.language.expressions.parser import TRUTHS, place_of, text_of
from engine.language.ir import types as t
from engine.language.ir.terms import FALSE, TRUE, Const, Each, If, Local, Op, Term, parts
from engine.language.ir.values import as_number
from engine.language.literals.scalars import number_in
from engine.problems import RuleproofError, refusal

if TYPE_CHECKING:
    from engine.language.scope import Scope


_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}
_NESTING, _PARTS = 170, 20_000  # What both runtimes' own compilers take with room to spare.


def all_of(tests: list[Term], any_will_do: bool = False) -> Term:
    """`and` or `or` over many, as a balanced tree so that a long chain is not a deep one."""
    if len(tests) == 1:
        return tests[0]
    left, right = (all_of(half, any_will_do) for half in (tests[: len(tests) // 2], tests[len(tests) // 2 :]))
    return If(left, TRUE, right, t.BOOL) if any_will_do else If(left, right, FALSE, t.BOOL)


def check_size(term: Term) -> None:
    waiting, seen = [(term, 0)], 0
    while waiting:
        term, depth = waiting.pop()
        if depth > _NESTING or (seen := seen + 1) > _PARTS:
            raise Mismatch("This is past the limit on an expression's size. Split it into values.", "limit")
        waiting += [(part, depth + (5 if isinstance(term, Each) else 2)) for part in parts(term)]


class Typer:
    """Types the parts of one expression."""

    def __init__(self, scope: "Scope", source: Scalar, context: Context, dice_columns: bool = False) -> None:
        self.scope = scope
        self.dice_columns = dice_columns
        self.source = source
        self.context = context
        self.locals: Mapping[str, Term] = context.locals
        self.as_given = frozenset({"before"})
        """The names whose pieces are on the board as it was given."""
        self._made = 0

    def error(self, node: ast.expr, message: str, code: str = "type") -> RuleproofError:
        return refusal(code, message + self.scope.location_note(self.context), place_of(self.source, node))

    def quote(self, node: ast.expr) -> str:
        return f"`{text_of(self.source, node)}`"

    @contextmanager
    def at(self, node: ast.expr) -> Iterator[None]:
        try:
            yield
        except Mismatch as mismatch:
            message = mismatch.message
            if message.startswith("This "):
                message = self.quote(node) + message.removeprefix("This")
            raise self.error(node, message, mismatch.code) from None

    def term(self, node: ast.expr, then: Callable[[Term], Term] | None = None) -> Term:
        """`then` converts it, and any mismatch in that is this node's."""
        method = getattr(self, f"_{type(node).__name__.lower()}", self._unsupported)
        with self.at(node):
            term = known(method(node))
            return then(term) if then else term

    def local(self, type_: t.Type) -> Local:
        self._made += 1
        return Local(f"x{self._made}", type_)

    def board(self, node: ast.expr) -> Term:
        """The board that the path `node` reads: as it was given, if the path starts with `before`."""
        if self.scope.board_name is None:
            raise Mismatch(
                f"This needs a board. Add the input `board: {{type: board}}` to `{self.scope.id}`."
            )
        if accessors.is_as_given(self, node):
            return self.scope.as_given(self, self.scope.board_name)
        return THE_BOARD

    def _unsupported(self, node: ast.expr) -> Term:
        raise Mismatch("This is not part of the expression language.", "syntax")

    def _constant(self, node: ast.Constant) -> Term:
        if isinstance(node.value, bool):
            return Const(node.value, t.BOOL)
        if isinstance(node.value, str):
            if not node.value.isprintable():
                raise Mismatch("Quoted text can hold only characters that print.", "bad-character")
            return text(node.value)
        if not isinstance(node.value, int | float):
            return self._unsupported(node)
        value = number_in(text_of(self.source, node).replace("_", ""))
        if value is None:
            raise Mismatch(
                f"Write this as a decimal, within the limit of {limits.NUMBER_DIGITS} digits.", "limit"
            )
        return Const(value, t.INT if isinstance(value, int) else t.NUMBER)

    def _name(self, node: ast.Name) -> Term:
        if node.id in TRUTHS:
            return Const(TRUTHS[node.id], t.BOOL)
        return self.locals.get(node.id) or self.scope.name(self, node)

    def _boolop(self, node: ast.BoolOp) -> Term:
        return all_of([self.term(each, truth) for each in node.values], isinstance(node.op, ast.Or))

    def _unaryop(self, node: ast.UnaryOp) -> Term:
        if isinstance(node.op, ast.Not):
            return Op("not", (self.term(node.operand, truth),), t.BOOL)
        operand = self.term(node.operand, number)
        if isinstance(node.op, ast.UAdd):
            return operand
        if isinstance(operand, Const) and operand.value is not None:
            return Const(-as_number(operand.value), operand.type)
        return Op("negate", (operand,), operand.type)

    def _binop(self, node: ast.BinOp) -> Term:
        sign = _ARITHMETIC.get(type(node.op))
        if sign is None:
            return self._unsupported(node)
        sides = [self.term(node.left), self.term(node.right)]
        if sign == "+" and any(isinstance(side.type, t.ListOf) for side in sides):
            lists, type_ = common([as_list(side)[0] for side in sides])
            return Op("join", tuple(lists), t.ListOf(type_.item) if isinstance(type_, t.ListOf) else type_)
        left, right = sides[::-1] if sign in "+*" and sides[0].type == t.INT else sides
        if sign == "*" and isinstance(left.type, t.ListOf):
            return calls.copies(self, as_list(left)[0], right)
        if sign in "+-" and t.has_dice(left.type) and right.type in (t.INT, t.BOOL):
            more = number(right) if sign == "+" else Op("negate", (number(right),), t.INT)
            return Op("add_to_dice", (widen(left, t.DICE), more), t.DICE)
        for at, side in enumerate((node.left, node.right)):
            with self.at(side):
                sides[at] = number(sides[at])
        whole = sign == "//" or (sign != "/" and all(side.type != t.NUMBER for side in sides))
        return Op(sign, tuple(sides), t.INT if whole else t.NUMBER)

    def _compare(self, node: ast.Compare) -> Term:
        return all_of(comparisons.chain(self, node))

    def _ifexp(self, node: ast.IfExp) -> Term:
        test = self.term(node.test, truth)
        (then, otherwise), type_ = common([self.term(node.body), self.term(node.orelse)])
        return If(test, then, otherwise, type_)

    def _list(self, node: ast.List) -> Term:
        return make_list([self.term(each) for each in node.elts])

    def _tuple(self, node: ast.Tuple) -> Term:
        items = tuple(self.term(each) for each in node.elts)
        type_ = t.row(*(item.type for item in items))
        if t.size(type_) > limits.TYPE_PARTS:
            raise Mismatch(f"This is past the limit of {limits.TYPE_PARTS} parts in a row.", "limit")
        return Op("list", items, type_)

    def _subscript(self, node: ast.Subscript) -> Term:
        return accessors.subscript(self, node)

    def _attribute(self, node: ast.Attribute) -> Term:
        return accessors.attribute(self, node)

    def _call(self, node: ast.Call) -> Term:
        return calls.call(self, node)

    def _listcomp(self, node: ast.ListComp | ast.GeneratorExp) -> Term:
        return self.comprehension(node, "list")

    _generatorexp = _listcomp

    def comprehension(
        self,
        node: ast.ListComp | ast.GeneratorExp,
        fold: Literal["list", "sum", "any", "all"],
        clause: int = 0,
    ) -> Term:
        written = node.generators[clause]
        with self.at(written.iter):
            source, item_type = as_list(self.term(written.iter))
            old = t.mentions_pieces(item_type) and accessors.is_as_given(self, written.iter)
        local, outer, outer_given = self.local(item_type), self.locals, self.as_given
        named = self._unpacked(written.target, local)
        self.locals = {**outer, **named}
        self.as_given = outer_given.union(named) if old else outer_given.difference(named)
        try:
            tests = [self.term(test, truth) for test in written.ifs]
            where = all_of(tests) if tests else None
            if clause + 1 < len(node.generators):
                inner = self.comprehension(node, fold, clause + 1)
                return Each(
                    "concat" if fold == "list" else fold, local.name, source, where, inner, inner.type
                )
            item = self.term(node.elt, {"list": None, "sum": number}.get(fold, truth))
        finally:
            self.locals, self.as_given = outer, outer_given
        summed = t.NUMBER if item.type == t.NUMBER else t.INT
        type_ = t.ListOf(item.type) if fold == "list" else summed if fold == "sum" else t.BOOL
        return Each(fold, local.name, source, where, item, type_)

    def _unpacked(self, target: ast.expr, item: Term) -> dict[str, Term]:
        if isinstance(target, ast.Name) and target.id not in (*TRUTHS, "before"):
            return {target.id: item}
        if not isinstance(target, ast.Tuple | ast.List):
            raise self.error(
                target, f"{self.quote(target)} cannot name an item. Write a plain name.", "syntax"
            )
        if item.type == t.NOTHING:
            pieces = [item] * len(target.elts)
        elif isinstance(item.type, t.Record) and len(item.type.fields) == len(target.elts):
            pieces = [field_of(item, at) for at in range(len(target.elts))]
        elif isinstance(item.type, t.ListOf):
            raise self.error(target, "Each item is a list. Name it, and index it: `pair[0]`.")
        else:
            raise self.error(target, f"Each item is {t.describe(item.type)}, not {len(target.elts)} values.")
        pairs = zip(target.elts, pieces, strict=True)
        return {name: term for each, piece in pairs for name, term in self._unpacked(each, piece).items()}
