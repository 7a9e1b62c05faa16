"""Snowball's stemmers, for the index and for the browser.

Snowball publishes no JavaScript package. Its Python is generated and uses few constructs, so the browser's
stemmer is written from that very source. The two cannot then be of different versions.
"""

import ast
import inspect
import json
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

_ALGORITHMS = {"hr": "serbian", "bs": "serbian", "st": "sesotho", "en": ""}
"""Where it is not the language's English name. js/english.js has English, and joins its two spellings too."""
_OPERATORS: dict[type[ast.AST], str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.USub: "-", ast.Not: "!", ast.And: "&&", ast.Or: "||"},
    **{ast.Eq: "===", ast.NotEq: "!==", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
}


@cache
def stemmer_class(language: str) -> Any:
    """None if Snowball has none. It is never PyStemmer's, which `snowballstemmer.stemmer` would prefer."""
    from babel import Locale

    code = language.partition("-")[0]
    name = _ALGORITHMS.get(code, str(Locale("en").languages.get(code, code)).split()[0].lower())
    module = f"snowballstemmer.{name}_stemmer"
    return getattr(import_module(module), f"{name.title()}Stemmer") if name and find_spec(module) else None


@cache
def stemmer_module(language: str) -> str:
    """Its `extend` takes the class in js/snowball.js."""
    module = inspect.getmodule(stemmer_class(language))
    assert module
    stemmer = next(
        each for each in ast.parse(inspect.getsource(module)).body if isinstance(each, ast.ClassDef)
    )
    credit = "/* Generated from Snowball, https://snowballstem.org/license.html (BSD-3-Clause). */"
    return (
        f"{credit}\nexport const extend=Base=>class extends Base{{{''.join(map(_member, stemmer.body))}}};\n"
    )


def _member(node: ast.stmt) -> str:
    match node:
        case ast.FunctionDef(name=name, body=body):
            stored = (each for each in ast.walk(node) if isinstance(each, ast.Name))
            names = sorted({each.id for each in stored if isinstance(each.ctx, ast.Store)})
            return f"{name}(){{{''.join(f'let {each};' for each in names)}{_block(body)}}}"
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            return f"{name}={_value(value)};"
        case _:
            return _block([node])


def _block(body: list[ast.stmt]) -> str:
    return "".join(map(_statement, body))


def _statement(node: ast.stmt) -> str:
    """Snowball's Python jumps by raising a label. JavaScript can break to one."""
    match node:
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            return ""
        case ast.Expr(value=value):
            return f"{_value(value)};"
        case ast.Assign(targets=targets, value=value):
            return f"{'='.join(map(_value, (*targets, value)))};"
        case ast.AugAssign(target=target, op=op, value=value):
            return f"{_value(target)}{_OPERATORS[type(op)]}={_value(value)};"
        case ast.If(test=test, body=body, orelse=otherwise):
            return f"if({_value(test)}){{{_block(body)}}}" + (
                f"else{{{_block(otherwise)}}}" if otherwise else ""
            )
        case ast.While(test=test, body=body, orelse=[]):
            return f"while({_value(test)}){{{_block(body)}}}"
        case ast.For(target=target, iter=items, body=body, orelse=[]):
            return f"for({_value(target)} of {_value(items)}){{{_block(body)}}}"
        case ast.Try(body=body, handlers=[ast.ExceptHandler(type=ast.Name(id=label), body=[ast.Pass()])]):
            return f"{label}:{{{_block(body)}}}"
        case ast.Raise(exc=ast.Call(func=ast.Name(id=label))):
            return f"break {label};"
        case ast.Break() | ast.Continue():
            return f"{ast.unparse(node)};"
        case ast.Return(value=ast.expr() as value):
            return f"return {_value(value)};"
        case _:
            raise NotImplementedError(ast.unparse(node))


def _value(node: ast.expr) -> str:
    match node:
        case ast.Constant(value=value):
            return json.dumps(value, ensure_ascii=False)
        case ast.Name(id=name) if name == "self" or name.endswith("Stemmer"):
            return "this"
        case ast.Name(id=name):
            return f"this.{name}" if name.startswith("__") else name
        case ast.Attribute(value=owner, attr=name):
            return f"{_value(owner)}.{name}"
        case ast.Subscript(value=items, slice=at):
            return f"{_value(items)}[{_value(at)}]"
        case ast.List(items) | ast.Tuple(items) | ast.Set(items) | ast.Call(ast.Name(id="Among"), items):
            return f"[{','.join(map(_value, items))}]"
        case ast.Call(func=ast.Name(id="len"), args=[text]):
            return f"{_value(text)}.length"
        case ast.Call(func=ast.Attribute() as method, args=args):
            return f"{_value(method)}({','.join(map(_value, args))})"
        case ast.UnaryOp(op=op, operand=operand):
            return f"{_OPERATORS[type(op)]}{_value(operand)}"
        case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
            return f"({_value(left)} {_OPERATORS[type(op)]} {_value(right)})"
        case ast.BoolOp(op=op, values=values):
            return f"({_OPERATORS[type(op)].join(map(_value, values))})"
        case _:
            raise NotImplementedError(ast.unparse(node))
