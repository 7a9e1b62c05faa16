"""Expressions and values in plain words."""

import ast
from collections.abc import Iterable, Mapping
from functools import lru_cache

from engine import trace_text

_COMPARISONS: Mapping[type, str] = {
    ast.Eq: "is",
    ast.NotEq: "is not",
    ast.Lt: "is less than",
    ast.LtE: "is at most",
    ast.Gt: "is more than",
    ast.GtE: "is at least",
    ast.In: "is one of",
    ast.NotIn: "is not one of",
}
_SIGNS: Mapping[type, str] = {
    ast.Add: "{} + {}",
    ast.Sub: "{} − {}",
    ast.Mult: "{} × {}",
    ast.Div: "{} ÷ {}",
    ast.FloorDiv: "({} ÷ {}, rounded down)",
    ast.Mod: "(the remainder of {} ÷ {})",
}
_BUILT_INS = {
    ("abs", 1): "the size of {}",
    ("floor", 1): "{} rounded down",
    ("ceil", 1): "{} rounded up",
    ("len", 1): "the number of {}",
    ("sum", 1): "the total of {}",
    ("min", 1): "the lowest of {}",
    ("max", 1): "the highest of {}",
    ("min", 2): "the lower of {} and {}",
    ("max", 2): "the higher of {} and {}",
    ("sorted", 1): "{} in order",
    ("gap", 2): "the gap from {} to {}",
    ("in_sight", 2): "{} can see {}",
    ("models_met", 3): "the models that {} meets on its way to {} within {}",
    ("terrain_met", 3): "the terrain that {} meets on its way to {} within {}",
    ("along", 3): "where {} gets to on its way to {} after {}",
}
_TIGHTEST = 5


def humanize(name: str) -> str:
    """A name or an id, as words."""
    return name.replace("_", " ").replace("-", " ")


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = [*words] or ["none"]
    return f"{', '.join(most)} {last} {final}" if most else final


def display_value(value: object) -> str:
    """Plain JSON or YAML, as a reader would say it. An editor's own figures stay as they were written."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping) and "units" in value and "terrain" in value:
        return "the board"
    if isinstance(value, Mapping):
        return "; ".join(f"{humanize(key)} {_part_words(part)}" for key, part in value.items()) or "none"
    if isinstance(value, list | tuple):
        return ", ".join(map(_part_words, value)) or "none"
    if type(value) is str:
        return trace_text.format_literal(value)
    return "unknown" if value is None else str(value)


def brief(value: object) -> str:
    """A value among a run's steps, where a record with a name stands for that."""
    if isinstance(value, list | tuple):
        return ", ".join(map(brief, value)) or "none"
    first = next(iter(value.values()), None) if isinstance(value, Mapping) else None
    return first if isinstance(first, str) and first[:1].isalpha() else display_value(value)


def _part_words(part: object) -> str:
    nested = isinstance(part, Mapping | list | tuple) and len(part) > 1
    return f"({display_value(part)})" if nested else display_value(part)


@lru_cache(maxsize=4096)
def phrase(expression: str) -> str:
    """An expression read aloud. One that Python's grammar lacks is left as it was written."""
    try:
        return _say(ast.parse(f"({expression}\n)", mode="eval").body)
    except (SyntaxError, ValueError, RecursionError):
        return expression


def _say(node: ast.expr) -> str:
    match node:
        case ast.Name(id="true" | "false" as word):
            return display_value(word == "true")
        case ast.Name():
            return humanize(node.id)
        case ast.Constant(value=str(text)):
            return f"“{text}”"
        case ast.Constant():
            return display_value(node.value)
        case ast.Attribute():
            return f"{_within(node.value, node)}’s {humanize(node.attr)}"
        case ast.List() | ast.Tuple():
            return f"({', '.join(map(_say, node.elts))})" if node.elts else "nothing"
        case ast.BoolOp():
            joint = " and " if isinstance(node.op, ast.And) else " or "
            return joint.join(_within(value, node) for value in node.values)
        case ast.UnaryOp():
            sign = "not " if isinstance(node.op, ast.Not) else "−" if isinstance(node.op, ast.USub) else ""
            return sign + _within(node.operand, node)
        case ast.BinOp() if type(node.op) in _SIGNS:
            chained = _binding(node.left) == _binding(node)
            left = _say(node.left) if chained else _within(node.left, node)
            return _SIGNS[type(node.op)].format(left, _within(node.right, node))
        case ast.Compare():
            pairs = zip([node.left, *node.comparators], node.ops, node.comparators, strict=False)
            return " and ".join(_comparison(*pair, node) for pair in pairs)
        case ast.IfExp():
            return f"{_within(node.body, node)} if {_say(node.test)}, otherwise {_say(node.orelse)}"
        case ast.Subscript():
            return _item(node)
        case ast.ListComp() | ast.GeneratorExp():
            if ast.unparse(node.elt) == ast.unparse(node.generators[0].target):
                return f"(each {_each(node)})"
            return f"({_say(node.elt)} for each {_each(node)})"
        case ast.Call(func=ast.Name(id=name)):
            return _call(name, node)
    return ast.unparse(node)


def _comparison(left: ast.expr, operator: ast.cmpop, right: ast.expr, whole: ast.expr) -> str:
    first, second = _within(left, whole), _within(right, whole)
    if isinstance(operator, ast.In | ast.NotIn) and isinstance(left, ast.Constant):
        return f"{second} {'include' if isinstance(operator, ast.In) else 'do not include'} {first}"
    return f"{first} {_COMPARISONS.get(type(operator), 'is')} {second}"


def _item(node: ast.Subscript) -> str:
    whole, index = _within(node.value, node), ast.unparse(node.slice)
    if words := {"0": "the first of", "-1": "the last of", "1:": "all but the first of"}.get(index):
        return f"{words} {whole}"
    if isinstance(node.slice, ast.Slice):
        return f"{whole} [{index}]"
    return f"{whole} for {_within(node.slice, node)}"


def _each(node: ast.ListComp | ast.GeneratorExp) -> str:
    return ", and each ".join(
        f"{_say(loop.target)} in {_say(loop.iter)}" + "".join(f" where {_say(test)}" for test in loop.ifs)
        for loop in node.generators
    )


def _call(name: str, node: ast.Call) -> str:
    match name, node.args:
        case "any" | "all", [ast.ListComp() | ast.GeneratorExp() as items]:
            return f"(for {'some' if name == 'any' else 'every'} {_each(items)}: {_say(items.elt)})"
    if not node.keywords and (words := _BUILT_INS.get((name, len(node.args)))):
        return words.format(*(_within(argument, node) for argument in node.args))
    named = (f"{humanize(keyword.arg or '')} {_say(keyword.value)}" for keyword in node.keywords)
    return f"{humanize(name)} ({', '.join([*map(_say, node.args), *named])})"


def _within(part: ast.expr, whole: ast.expr) -> str:
    """A part, in brackets if the words alone would let it be read another way."""
    loose = _binding(part) < _TIGHTEST and _binding(part) <= _binding(whole)
    return f"({_say(part)})" if loose else _say(part)


def _binding(node: ast.expr) -> int:
    match node:
        case ast.IfExp():
            return 0
        case ast.BoolOp() | ast.Compare(ops=[_, _, *_]):
            return 1
        case ast.Compare() | ast.UnaryOp(op=ast.Not()):
            return 2
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            return 3
        case ast.BinOp():
            return 4
    return _TIGHTEST
