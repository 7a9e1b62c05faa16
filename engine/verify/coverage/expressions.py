"""The slips that an editor could make in one expression."""

import ast
import re
from collections.abc import Iterator
from decimal import Decimal, InvalidOperation

from engine.content.parsing.nodes import Scalar
from engine.language.expressions.parser import place_of, text_of, try_parse
from engine.problems import Place

_COMPARISONS: dict[type[ast.cmpop], tuple[str, str]] = {
    ast.Lt: ("<", "<="),
    ast.LtE: ("<=", "<"),
    ast.Gt: (">", ">="),
    ast.GtE: (">=", ">"),
    ast.Eq: ("==", "!="),
    ast.NotEq: ("!=", "=="),
    ast.In: ("in", "not in"),
    ast.NotIn: ("not in", "in"),
}
_ARITHMETIC: dict[type[ast.operator], str] = {
    ast.Add: "-",
    ast.Sub: "+",
    ast.Mult: "/",
    ast.Div: "*",
    ast.FloorDiv: "*",
    ast.Mod: "//",
}
_PAIRS = {"true": "false", "min": "max", "any": "all", "floor": "ceil", "nearest": "furthest"}
OPPOSITES = _PAIRS | {second: first for first, second in _PAIRS.items()}
_SIMPLE = (ast.Name, ast.Constant, ast.Attribute, ast.Call, ast.Subscript, ast.List, ast.ListComp)


def neighbours(number: str) -> list[str]:
    """One more and one less, though never below zero. None if this is no number."""
    try:
        value = Decimal(number)
    except InvalidOperation:
        return []
    return [f"{each:f}" for each in (value + 1, value - 1) if value.is_finite() and (each >= 0 or value < 0)]


def mutations(source: Scalar) -> Iterator[tuple[Place, str, Scalar]]:
    """Each one's place, what it does in words, and the whole expression with it made."""
    line = re.sub(r"\s", " ", source).strip().encode()
    if (tree := try_parse(source)) is None:  # It is an option, such as `very far`.
        return
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    for node in (each for each in ast.walk(tree) if isinstance(each, ast.expr)):
        parent = parents.get(node)
        for text in _instead(source, node, parent):
            start, end = line[: node.col_offset].decode(), line[node.end_col_offset :].decode()
            called = isinstance(parent, ast.Call) and parent.func is node
            altered = start + (text if called else f"({text})") + end
            words = f"`{_tidy(text_of(source, node))}` becomes `{_tidy(text)}`"
            if isinstance(node, ast.Constant | ast.Name) and isinstance(parent, ast.expr):
                words += f" in `{_tidy(text_of(source, parent))}`"
            yield place_of(source, node), words, Scalar.at(altered, source.place, source.quoted)


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _instead(source: Scalar, node: ast.expr, parent: ast.AST | None) -> Iterator[str]:
    def part(each: ast.expr) -> str:
        looser = isinstance(node, ast.BoolOp) and not isinstance(each, ast.BoolOp | ast.IfExp)
        return text_of(source, each) if looser or isinstance(each, _SIMPLE) else f"({text_of(source, each)})"

    match node:
        case ast.Constant(bool() as truth):
            yield str(not truth).lower()
        case ast.Constant(int() | float()):
            yield from neighbours(text_of(source, node))
        case ast.Name("true" | "false" as name):
            yield OPPOSITES[name]
        case ast.Name(name) if name in OPPOSITES and isinstance(parent, ast.Call) and parent.func is node:
            yield OPPOSITES[name]
        case ast.Compare(left, operators, rights):
            for at in range(len(operators)):
                signs = [_COMPARISONS[type(each)][other == at] for other, each in enumerate(operators)]
                rest = (f"{sign} {part(right)}" for sign, right in zip(signs, rights, strict=True))
                yield " ".join([part(left), *rest])
        case ast.BinOp(left, operator, right):
            yield f"{part(left)} {_ARITHMETIC[type(operator)]} {part(right)}"
        case ast.BoolOp(operator, operands):
            word = " and " if isinstance(operator, ast.And) else " or "
            for dropped in operands:
                yield word.join(part(each) for each in operands if each is not dropped)
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield text_of(source, operand)
        case ast.IfExp(_, then, otherwise):
            yield from (text_of(source, then), text_of(source, otherwise))
        case ast.List(items) if len(items) > 1:
            for dropped in items:
                yield f"[{', '.join(text_of(source, each) for each in items if each is not dropped)}]"
    if isinstance(parent, ast.comprehension) and node in parent.ifs:
        yield "true"
