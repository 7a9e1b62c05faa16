"""The words for an expression.

They follow the syntax tree and not the typed term, which has lost the editor's `and`, `or` and names.
They depend on the text alone, so a trace need only hold that.
"""

import ast
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

from engine.language.expressions.parser import TRUTHS, try_parse
from engine.language.ir.inputs import CARD_ID
from engine.language.wording.values import dice_words, spaced, yes_or_no
from engine.messages import Message, later, plater, to_json

Wording: TypeAlias = Message | str
"""Plain text is the editor's own, such as a number."""

_COMPARISONS: Mapping[type[ast.cmpop], tuple[Message, Message]] = {
    ast.Eq: (later("{a} is {b}"), later("{a} is not {b}")),
    ast.Lt: (later("{a} is less than {b}"), later("{a} is at least {b}")),
    ast.Gt: (later("{a} is more than {b}"), later("{a} is at most {b}")),
    ast.In: (later("{a} is one of {b}"), later("{a} is not one of {b}")),
}
"""The words if it holds, and if it does not."""
_OPPOSITES: Mapping[type[ast.cmpop], type[ast.cmpop]] = {
    ast.NotEq: ast.Eq,
    ast.GtE: ast.Lt,
    ast.LtE: ast.Gt,
    ast.NotIn: ast.In,
}
_INCLUDES = later("{b} include {a}"), later("{b} do not include {a}")
ARITHMETIC: Mapping[type[ast.operator], Message] = {
    ast.Add: later("{a} + {b}"),
    ast.Sub: later("{a} − {b}"),
    ast.Mult: later("{a} × {b}"),
    ast.Div: later("{a} ÷ {b}"),
    ast.FloorDiv: later("({a} ÷ {b}, rounded down)"),
    ast.Mod: later("(the remainder of {a} ÷ {b})"),
}
BUILT_INS: Mapping[str, Message] = {
    "abs a": later("the size of {a}"),
    "floor a": later("{a} rounded down"),
    "ceil a": later("{a} rounded up"),
    "cards_in a": later("the cards in {a}"),
    "len a": later("the number of {a}"),
    "sum a": later("the total of {a}"),
    "any a": later("at least one of {a}"),
    "all a": later("all of {a}"),
    "min a": later("the lowest of {a}"),
    "max a": later("the highest of {a}"),
    "min a b": later("the lower of {a} and {b}"),
    "max a b": later("the higher of {a} and {b}"),
    "min a default": later("(the lowest of {a}, or {default} if there are none)"),
    "max a default": later("(the highest of {a}, or {default} if there are none)"),
    "sorted a": later("{a} in order"),
    "sorted a reverse": later("({a} in order, highest first: {reverse})"),
    "zip a": later("{a} side by side"),
    "range a": later("the whole numbers from 0 to below {a}"),
    "range a b": later("the whole numbers from {a} to below {b}"),
    "range a b c": later("the whole numbers from {a} until {b} in steps of {c}"),
    "model a": later("the model {a}"),
    "unit a": later("the unit {a}"),
    "terrain a": later("the terrain {a}"),
    "gap a b": later("the gap from {a} to {b}"),
    "nearest a b": later("the nearest to {a} of {b}"),
    "nearest a b default": later("(the nearest to {a} of {b}, or {default} if there are none)"),
    "furthest a b": later("the furthest from {a} of {b}"),
    "furthest a b default": later("(the furthest from {a} of {b}, or {default} if there are none)"),
    "gap a b inside": later("the gap from {a} to the part of {b} in {inside}"),
    "bearing a b": later("the bearing from {a} to {b}"),
    "touches a b": later("{a} touches {b}"),
    "wholly_within a b": later("{a} is wholly within {b}"),
    "centre_in a b": later("the centre of {a} is in {b}"),
    "aura a b": later("the {b}″ aura of {a}"),
    "ahead_of a b": later("the point {b}″ ahead of {a}"),
    "circle a b": later("a circle {b}″ across, centred on {a}"),
    "cone a b c d": later("a cone from {a} towards {b}, {c}″ long and {d}° wide"),
    "line a b c d": later("a line from {a} towards {b}, {c}″ long and {d}″ wide"),
    "arc a b c": later("the {b}° arc of {a}, turned {c}° to its left"),
    "front_arc a": later("the front arc of {a}"),
    "front_arc a b": later("the {b}° front arc of {a}"),
    "left_arc a": later("the left arc of {a}"),
    "left_arc a b": later("the {b}° left arc of {a}"),
    "rear_arc a": later("the rear arc of {a}"),
    "rear_arc a b": later("the {b}° rear arc of {a}"),
    "right_arc a": later("the right arc of {a}"),
    "right_arc a b": later("the {b}° right arc of {a}"),
    "in_sight a b": later("{a} can see {b}"),
    "along a b c": later("where {a} gets to on its way to {b} after {c}"),
    "terrain_met a b c": later("the terrain that {a} meets on its way to {b} within {c}"),
    "models_met a b c": later("the models that {a} meets on its way to {b} within {c}"),
    "models_met a b c within": later(
        "the models that {a} comes within {within} of on its way to {b} for {c}"
    ),
}
"""By the name, a letter for each argument, and any keyword."""
_ITEMS = {
    "0": later("the first of {a}"),
    "-1": later("the last of {a}"),
    "1:": later("all but the first of {a}"),
    ":-1": later("all but the last of {a}"),
    "::-1": later("{a} in reverse order"),
}
_OPTION = re.compile(r"[a-z]+([-_][a-z]+)+")
"""Quoted text that is an option's id, and not an editor's words."""
_TIGHTEST = 5


@lru_cache(maxsize=50_000)
def describe_expression(text: str) -> Wording:
    """Text that is no expression stays as it is. For why a condition failed, describe `not (condition)`."""
    tree = try_parse(text)
    return _describe(tree) if tree else text


def print_expression(text: str) -> str:
    return str(describe_expression(text))


def wording_table(texts: Iterable[str]) -> dict[str, object]:
    """As JSON, for `printExpression` in `browser/js/wording.js`."""
    return {text: to_json(describe_expression(text)) for text in sorted(set(texts)) if text}


def describe_name(name: str) -> Message:
    """A name or an id. It is a message, so that a game's translation can have words for it."""
    return plater("name", "die") if name == "die" else Message(spaced(name), context="name")


def _quoted(text: str) -> Wording:
    if (dice := dice_words(text)) != text:
        return dice
    if not re.match(r"[^\W\d][^{<]*$", text):
        return text
    return Message(spaced(text) if _OPTION.fullmatch(text) else text, context="name")


def fill(message: Message, **args: object) -> Message:
    return replace(message, args=tuple(args.items()))


def joined(parts: Sequence[Wording], join: Callable[[Wording, Wording], Message]) -> Wording:
    """By halves, so that a long chain is not a deep message."""
    half = len(parts) // 2
    return join(joined(parts[:half], join), joined(parts[half:], join)) if half else parts[0]


def _and(a: Wording, b: Wording) -> Message:
    return plater("both conditions", "{a} and {b}", a=a, b=b)


def _or(a: Wording, b: Wording) -> Message:
    return plater("either condition", "{a} or {b}", a=a, b=b)


def _describe(node: ast.expr) -> Wording:
    match node:
        case ast.Name(name):
            return yes_or_no(TRUTHS[name]) if name in TRUTHS else describe_name(name)
        case ast.Constant(bool(truth)):
            return yes_or_no(truth)
        case ast.Constant(str(text)):
            return later("“{text}”", text=_quoted(text))
        case ast.Attribute(ast.Name("before"), field):
            return later("{a} at the start", a=describe_name(field))
        case ast.Attribute(
            ast.Call(ast.Name("model") | ast.Attribute(_, "model")) as model, "x" | "y" as axis
        ):
            across, along = (
                later("{model}’s position across the board"),
                later("{model}’s position along the board"),
            )
            return fill(across if axis == "x" else along, model=_operand(model, node))
        case ast.Attribute(owner, field):
            return later("{owner}’s {field}", owner=_operand(owner, node), field=describe_name(field))
        case ast.List(items) | ast.Tuple(items):
            return later("({a})", a=tuple(map(_describe, items))) if items else later("nothing")
        case ast.BoolOp(sign, tests):
            return joined([_operand(test, node) for test in tests], _or if type(sign) is ast.Or else _and)
        case ast.UnaryOp(ast.Not(), ast.Compare(left, [sign], [right])):
            return _comparison(left, sign, right, node, holds=False)
        case ast.UnaryOp(ast.Not(), operand):
            return later("not {a}", a=_operand(operand, node))
        case ast.UnaryOp(ast.USub(), operand):
            return later("−{a}", a=_operand(operand, node))
        case ast.UnaryOp(_, operand):
            return _operand(operand, node)
        case ast.BinOp(left, sign, right) if type(sign) in ARITHMETIC:
            first = _describe(left) if _precedence(left) == _precedence(node) else _operand(left, node)
            return fill(ARITHMETIC[type(sign)], a=first, b=_operand(right, node))
        case ast.Compare(left, signs, rights):
            links = zip([left, *rights], signs, rights, strict=False)
            return joined([_comparison(*link, node) for link in links], _and)
        case ast.IfExp(test, then, otherwise):
            a, b = _operand(then, node), _describe(otherwise)
            return later("{a} if {condition}, otherwise {b}", a=a, condition=_describe(test), b=b)
        case ast.Subscript():
            return _item(node)
        case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
            if ast.unparse(item) == ast.unparse(loops[0].target):
                return later("(each {loop})", loop=_loops(loops))
            return later("({a} for each {loop})", a=_describe(item), loop=_loops(loops))
        case ast.Call(ast.Name("model" | "unit" | "terrain"), [ast.Constant(str(name))]):
            return _quoted(spaced(name))
        case ast.Call(ast.Name(name)):
            return _call(name, node)
        case ast.Call(ast.Attribute(_, name)):
            return later("{a} at the start", a=_call(name, node))
        case _:  # A number, or something that the type checker refuses.
            return ast.unparse(node)


def _comparison(a: ast.expr, sign: ast.cmpop, b: ast.expr, whole: ast.expr, holds: bool = True) -> Message:
    kind = _OPPOSITES.get(type(sign), type(sign))
    includes = kind is ast.In and isinstance(a, ast.Constant)
    words = _INCLUDES if includes else _COMPARISONS.get(kind, _COMPARISONS[ast.Eq])
    said = words[holds == (type(sign) in _OPPOSITES)]
    match a, b:
        case ast.Attribute(owner, name), ast.Constant(str(card)) if name == CARD_ID:
            return fill(said, a=_operand(owner, whole), b=later("“{text}”", text=describe_name(card)))
        case _:
            return fill(said, a=_operand(a, whole), b=_operand(b, whole))


def _item(node: ast.Subscript) -> Message:
    whole, index = _operand(node.value, node), node.slice
    if words := _ITEMS.get(ast.unparse(index)):
        return fill(words, a=whole)
    if not isinstance(index, ast.Slice):
        return later("{a} for {key}", a=whole, key=_operand(index, node))
    start = _operand(index.lower, node) if index.lower else later("the start")
    stop = _operand(index.upper, node) if index.upper else later("the end")
    part = later("({a} from {start} until {stop})", a=whole, start=start, stop=stop)
    return later("{a} in steps of {b}", a=part, b=_operand(index.step, node)) if index.step else part


def _loops(loops: Sequence[ast.comprehension]) -> Wording:
    def loop(each: ast.comprehension) -> Message:
        words = later("{item} in {items}", item=_describe(each.target), items=_describe(each.iter))
        for test in each.ifs:
            words = later("{loop} where {condition}", loop=words, condition=_describe(test))
        return words

    return joined(list(map(loop, loops)), lambda a, b: later("{a}, and each {b}", a=a, b=b))


def _call(name: str, node: ast.Call) -> Message:
    args = node.args
    if name in ("any", "all") and args and isinstance(items := args[0], ast.ListComp | ast.GeneratorExp):
        some, every = later("(for some {loop}: {condition})"), later("(for every {loop}: {condition})")
        words = some if name == "any" else every
        return fill(words, loop=_loops(items.generators), condition=_describe(items.elt))
    if (name in ("min", "max") and len(args) > 2) or name == "zip":
        args = [ast.Tuple(args)]
    keywords = {each.arg or "": each.value for each in node.keywords}
    given = dict(zip("abcd", args, strict=False)) | keywords
    if built_in := BUILT_INS.get(" ".join([name, *given])):
        return fill(built_in, **{key: _operand(each, node) for key, each in given.items()})
    named = (later("{name} {value}", name=describe_name(k), value=_describe(v)) for k, v in keywords.items())
    return later("{name} ({given})", name=describe_name(name), given=(*map(_describe, node.args), *named))


def _operand(part: ast.expr, whole: ast.expr) -> Wording:
    """A part, in brackets if the words alone would let it be read another way."""
    loose = _precedence(part) < _TIGHTEST and _precedence(part) <= _precedence(whole)
    return later("({a})", a=_describe(part)) if loose else _describe(part)


def _precedence(node: ast.expr) -> int:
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
        case _:
            return _TIGHTEST
