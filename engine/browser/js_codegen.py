"""Writes terms as JavaScript.

Nothing that an editor wrote reaches a module except through `literal`, as data: variables, locals
and constants are all numbered. The code spends the same work as Python's, so both refuse alike.
"""

import json
import re
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from pathlib import PurePath

from engine.language.ir import terms as t
from engine.language.ir.operations import WALKS_ITS_LISTS, holds_more
from engine.language.ir.types import Basic, Choice, ListOf, Piece, Record, Table, Type, is_textual
from engine.language.ir.values import Data
from engine.problems import Place

Names = Mapping[str, str]

_SAFE_INTEGER = 2**53 - 1
_STRING_OR_NAME = re.compile(r'"(?:[^"\\]|\\.)*"|\bk\d+\b')
_LONGEST_IN_PLACE = 4000
"""In characters. It bounds how deeply a module's constants nest."""

# `{all}` is every argument.
OPERATIONS = {
    "int": "(+{0})",
    "not": "(!{0})",
    **{name: f"op.{name}({{all}})" for name in ("negate", "abs", "floor", "ceil", "least", "greatest")},
    **{name: f"op.{name}({{all}})" for name in ("index", "slice", "sorted", "zip", "text", "piece", "get")},
    **{name: f"op.{name}(run,{{all}})" for name in ("range", "cell", "put", "pieces")},
    **{name: f"op.geometry.{name}(run,{{all}})" for name in ("gap", "along", "moved", "aimed", "bearing")},
    **{sign: f"(op.compare({{all}}){sign}0)" for sign in ("<", "<=", ">", ">=")},
    **{name: f"op.{name}({{all}})" for name in ("signed", "quotient")},
    "ahead_of": "op.geometry.aheadOf(run,{all})",
    "localize": "op.localize(op.text({0}))",
    "capped": "op.capped(run,{0})",
    "==": "op.equal({all})",
    "!=": "(!op.equal({all}))",
    "+": "op.add({all})",
    "-": "op.subtract({all})",
    "*": "op.multiply({all})",
    "/": "op.divide({all})",
    "//": "op.floorDivide({all})",
    "%": "op.modulo({all})",
    "min": "op.least([{all}])",
    "max": "op.greatest([{all}])",
    "in": "op.isIn({all})",
    "within": "op.inRange({all})",
    "add_to_dice": "op.addToDice({all})",
    "among": "op.among({all})",
    "len": "{0}.length",
    "field": "{0}[{1}]",
    "with_field": "op.withIndex({all})",
    "with_index": "op.withIndex({all})",
    "keys": "{0}.map(([key])=>key)",
    "reversed": "[...{0}].reverse()",
    "list": "[{all}]",
    "join": "op.bounded(run,{0}.concat({1}))",
    "in_area": "op.geometry.inArea(run,{all})",
    "in_sight": "op.geometry.inSight(run,{all})",
    "models_met": "op.geometry.modelsMet(run,{all})",
    "terrain_met": "op.geometry.terrainMet(run,{all})",
}
_FOLDS = {
    "list": "a",
    "concat": "a.flat()",
    "sum": "op.total(a)",
    "any": "a.some(Boolean)",
    "all": "a.every(Boolean)",
}


def literal(data: object) -> str:
    """JSON as an expression: ASCII, on one line, and harmless even inside a page's script."""
    if isinstance(data, Mapping):
        # Written as a plain key, `__proto__` would set the object's prototype.
        keys = (f"[{literal(key)}]" if key == "__proto__" else literal(key) for key in data)
        return (
            "{"
            + ",".join(f"{key}:{literal(each)}" for key, each in zip(keys, data.values(), strict=True))
            + "}"
        )
    if isinstance(data, list | tuple):
        return f"[{','.join(map(literal, data))}]"
    return json.dumps(data).replace("<", "\\u003c")


def struct(**fields: str) -> str:
    """An object whose fields are already JavaScript."""
    return "{" + ",".join(f"{key}:{source}" for key, source in fields.items()) + "}"


def array(sources: list[str]) -> str:
    return f"[{','.join(sources)}]"


class ModuleBuilder:
    """Collects one module's constants. Each method gives an expression, which expects `op`."""

    def __init__(self, *, places: bool = True) -> None:
        self._places = places
        self._names: dict[str, str] = {}
        self._values: dict[t.Value, str] = {}
        self._formulas: dict[tuple[t.Formula, tuple[str, ...], tuple[str, ...]], str] = {}
        self._depth = 0

    def hoist(self, source: str) -> str:
        """The name of a constant that holds this. What is written twice is kept once."""
        return self._names.setdefault(source, f"k{len(self._names)}")

    def returning(self, result: str) -> str:
        """A function's body. A constant that is used once is written in place: names compress badly."""
        uses = Counter(_STRING_OR_NAME.findall(result))
        for source in self._names:
            # What a function uses counts twice, so that it is not built again at each call.
            uses.update(_STRING_OR_NAME.findall(source) * (2 if "=>" in source else 1))
        written: dict[str, str] = {}
        lines: list[str] = []

        def filled(source: str) -> str:
            return _STRING_OR_NAME.sub(lambda found: written.get(found[0], found[0]), source)

        for source, name in self._names.items():
            written[name] = whole = filled(source)
            if uses[name] > 1 or len(whole) > _LONGEST_IN_PLACE:
                written[name] = f"k{len(lines)}"
                lines.append(f"{written[name]}={whole}")
        constants = f"const {','.join(lines)};\n" if lines else ""
        return f"{constants}return {filled(result)};"

    def constant(self, value: Data) -> str:
        if isinstance(value, tuple):
            return self.hoist(array([self.constant(each) for each in value]))
        if isinstance(value, Fraction) or (isinstance(value, int) and abs(value) > _SAFE_INTEGER):
            return self.hoist(f"op.ratio({value.numerator}n,{value.denominator}n)")
        return f"({value})" if isinstance(value, int) and value < 0 else literal(value)

    def type(self, type_: Type) -> str:
        """As much of it as `plain` needs."""
        match type_:
            case ListOf(item):
                return self.hoist(struct(item=self.type(item)))
            case Table(_, cell):
                return self.hoist(struct(cell=self.type(cell)))
            case Record(name, fields):
                pairs = [array([literal(key), self.type(each)]) for key, each in fields]
                return self.hoist(struct(name=literal(name), fields=array(pairs)))
            case Basic() | Choice() | Piece():
                return "null"

    def place(self, place: Place, *, always: bool = False) -> str:
        """Only the file's name: its folder depends on the machine that builds the site."""
        if not (self._places or always):
            return "null"
        file = self.hoist(literal(PurePath(place.file).name))
        return struct(file=file, line=str(place.line), column=str(place.column))

    def formula(
        self, formula: t.Formula, locals: tuple[str, ...] = (), reads: tuple[str, ...] | None = None
    ) -> str:
        """Its `of` takes the run, the `locals`, then the variables `reads` (by default, the formula's)."""
        key = formula, locals, formula.reads if reads is None else reads
        if key not in self._formulas:
            self._formulas[key] = self._formula(*key)
        return self._formulas[key]

    def _formula(self, formula: t.Formula, locals: tuple[str, ...], reads: tuple[str, ...]) -> str:
        names = {name: f"v{at}" for at, name in enumerate(reads)}
        given = {name: f"a{at}" for at, name in enumerate(locals)}
        outer, self._depth = self._depth, 0
        body = self.term(formula.term, names, given)
        self._depth = outer
        if not isinstance(formula.term, t.Const | t.Var):
            spend = f"run.spend({units});" if (units := t.cost(formula.term) >> 3) else ""
            body = f"{{try{{{spend}return {body}}}catch(e){{throw op.within(e,origin)}}}}"
        # The code is handed its origin, so neither needs a name, and formulas that compute alike share it.
        code = self.hoist(f"origin=>({','.join(['run', *given.values(), *names.values()])})=>{body}")
        origin = struct(
            text=literal(formula.text),
            place=self.place(formula.place),
            reads=self.constant(reads),
            type=self.type(formula.term.type),
            **({"isReading": "true"} if isinstance(formula.term, t.Read) else {}),
        )
        return self.hoist(f"{self.hoist('((origin,code)=>({...origin,of:code(origin)}))')}({origin},{code})")

    def term(self, term: t.Term, names: Names, locals: Names) -> str:
        """`names` and `locals` give the expression for each variable and local. `run` must be in scope."""
        match term:
            case t.Const(value):
                return self.constant(value)
            case t.Var(name):
                return names[name]
            case t.Local(name):
                return locals[name]
            case t.If():
                test, then, otherwise = (self.term(part, names, locals) for part in t.parts(term))
                return f"({test}?{then}:{otherwise})"
            case t.Read(value, args):
                given = [self.term(arg, names, locals) for arg in args] + [
                    names[each] for each in value.reads
                ]
                return f"op.read({','.join(['run', self.value(value), *given])})"
            case t.Each():
                return self._each(term, names, locals)
            case t.Op():
                return self._operation(term, names, locals)

    def _operation(self, op: t.Op, names: Names, locals: Names) -> str:
        args = [self.term(arg, names, locals) for arg in op.args]
        if op.name in ("==", "!=") and all(is_textual(arg.type) for arg in op.args):
            return f"({args[0]}{op.name}={args[1]})"
        if op.name in WALKS_ITS_LISTS:
            pairs = zip(args, op.args, strict=True)
            args = [f"op.bounded(run,{text})" if holds_more(arg) else text for text, arg in pairs]
        text = OPERATIONS[op.name].format(*args, all=",".join(args))
        nests = op.name in ("list", "with_index", "with_field") and any(map(holds_more, op.args))
        return f"op.bounded(run,{text})" if nests else text

    def _each(self, each: t.Each, names: Names, locals: Names) -> str:
        eighths = 2 + t.cost(each.item) + (t.cost(each.where) if each.where else 0)
        source = f"op.each(run,{self.term(each.source, names, locals)},{eighths})"
        self._depth += 1
        local = f"each{self._depth}"
        inside = {**locals, each.local: local}
        where = self.term(each.where, names, inside) if each.where else "true"
        item = self.term(each.item, names, inside)
        self._depth -= 1
        loop = f"{source},{local}=>{where},{local}=>{item}"
        match each.fold:
            case "any":
                return f"{source}.some({local}=>{where}&&{item})"
            case "all":
                return f"{source}.every({local}=>!{where}||{item})"
            case "concat":
                return f"op.concat(run,{loop})"
            case "sum":
                return f"op.total(op.collect({loop}))"
            case "list":
                items = f"op.collect({loop})"
                return f"op.bounded(run,{items})" if holds_more(each.item) else items

    def explained(
        self, formula: t.Formula, locals: tuple[str, ...] = (), reads: tuple[str, ...] | None = None
    ) -> str:
        """The formula with its term as data too, so that `js/explaining` can look inside it."""
        whole = self.formula(formula, locals, reads)
        return self.hoist(f"{{...{whole},locals:{self.constant(locals)},term:{self._tree(formula.term)}}}")

    def _tree(self, term: t.Term) -> str:
        match term:
            case t.Const(value):
                own = {"value": self.constant(value)}
            case t.Var(name) | t.Local(name):
                own = {"name": literal(name)}
            case t.If():
                own = dict(zip(("test", "then", "otherwise"), map(self._tree, t.parts(term)), strict=True))
            case t.Read(value, args):
                own = {"value": self.value(value), "args": array([*map(self._tree, args)])}
            case t.Op(name, args):
                body = OPERATIONS[name].format("a[0]", "a[1]", all="...a")
                own = {"name": literal(name), "of": self.hoist(f"(run,...a)=>{body}")}
                own["args"] = array([*map(self._tree, args)])
            case t.Each(fold, local, source, where, item):
                own = {"fold": literal(fold), "local": literal(local), "of": self.hoist(f"a=>{_FOLDS[fold]}")}
                own |= {"source": self._tree(source), "item": self._tree(item)}
                own["where"] = self._tree(where) if where else "null"
        return self.hoist(struct(term=literal(type(term).__name__), type=self.type(term.type), **own))

    def value(self, value: t.Value) -> str:
        if value in self._values:
            return self._values[value]
        parameters = tuple(local.name for local in value.parameters)

        def formula(each: t.Formula | None) -> str:
            return self.explained(each, parameters, value.reads) if each else "null"

        def cancels(every: tuple[t.Cancel, ...]) -> str:
            written = [
                struct(rule=literal(c.rule), when=formula(c.when), cancels=cancels(c.cancels)) for c in every
            ]
            return self.hoist(array(written))

        changes = [
            struct(
                rule=literal(change.rule),
                verb=literal(change.verb),
                operand=formula(change.operand),
                when=formula(change.when),
                beats=self.constant(change.beats),
                cancels=cancels(change.cancels),
            )
            for change in value.changes
        ]
        written = struct(
            name=literal(value.name),
            rule=literal(value.rule),
            parameters=array([self.type(local.type) for local in value.parameters]),
            reads=self.constant(value.reads),
            base=formula(value.base),
            changes=array(changes),
            type=self.type(value.type),
            units=str(1 + 2 * len(set(value.formulas()))),
        )
        return self._values.setdefault(value, self.hoist(written))
