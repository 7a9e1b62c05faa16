"""What names mean inside one procedure, on one pass over it.

A variable's type is the join of all that is assigned to it, so a procedure is gone over again until
no type grows. Only the last pass's problems count.
"""

import ast
from collections.abc import Callable, Hashable, Iterator, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeVar

from engine import limits
from engine.content.models.scalars import TRUTHS
from engine.content.parsing.nodes import Scalar, Translated
from engine.language.context import Context, Notes
from engine.language.expressions.calls import how_to_call
from engine.language.expressions.conversions import Mismatch, fit, in_words, text, widen
from engine.language.expressions.parser import check_name, parse, pieces_of_text, place_of, text_of
from engine.language.expressions.rule_values import Values
from engine.language.expressions.type_checker import Typer, check_size
from engine.language.index import Index
from engine.language.ir import types as t
from engine.language.ir.inputs import Input, board_input
from engine.language.ir.program import before
from engine.language.ir.terms import BOARD_VARIABLE, Const, Formula, Op, Read, Term, Value, Var, values_in
from engine.language.literals.declarations import Declarations
from engine.problems import Place, Problem, RuleproofError, refusal, suggestion

Result = TypeVar("Result")


class _Typed(NamedTuple):
    """A rule's logic, typed. It stands wherever the names in it have these `types`."""

    result: Any
    types: Mapping[str, t.Type | None]
    notes: Notes
    origin: object


class Scope:
    """`types` is kept from pass to pass."""

    def __init__(
        self,
        id_: str,
        inputs: Mapping[str, Input],
        types: dict[str, t.Type],
        index: Index,
        declarations: Declarations,
    ) -> None:
        self.id = id_
        self.inputs = inputs
        self.types = types
        self.index = index
        self.declarations = declarations
        self.board_name = board_input(inputs)
        self.notes = Notes()
        self.values = Values(self)
        self.settled = True
        self._looked_for: set[str] = set()
        self._assigned_at: dict[str, Place] = {}
        self._signature = id_, frozenset((name, each.type) for name, each in inputs.items())

    def remember(self, key: Hashable, make: Callable[[], Result]) -> Result:
        """What `make` types, shared among the passes, questions and editions of this procedure."""

        def typed() -> _Typed:
            outer, looked_for = self.notes, self._looked_for
            self.notes, self._looked_for = Notes(), set()
            try:
                result = make()
                types = {name: self.types.get(name) for name in self._looked_for}
                return _Typed(result, types, self.notes, self._signature)
            finally:
                outer.add(self.notes)
                self.notes, self._looked_for = outer, looked_for | self._looked_for

        def stands(known: _Typed) -> bool:
            # What a problem says can depend on the way to it, so another scope finds it afresh.
            is_sound = not known.notes.broken or known.origin is self._signature
            return is_sound and all(self.types.get(name) == type_ for name, type_ in known.types.items())

        known = self.index.remember((self._signature, key), typed, stands)
        self.notes.add(known.notes)
        self._looked_for.update(known.types)
        result: Result = known.result
        return result

    def variable(self, name: str) -> str:
        return BOARD_VARIABLE if name == self.board_name else f"{self.id}.{name}"

    def hides(self, name: str) -> bool:
        self._looked_for.add(name)
        return name in self.types

    def location_note(self, context: Context) -> str:
        return f" (In rule `{context.rule}`, as procedure `{self.id}` reads it.)" if context.rule else ""

    def unknown(self, typer: Typer, node: ast.expr, name: str, message: str) -> RuleproofError:
        place = place_of(typer.source, node)
        return self.index.unknown("unknown-name", name, message + self.location_note(typer.context), place)

    def name(self, typer: Typer, node: ast.Name) -> Term:
        name = node.id
        if self.hides(name):
            variable = Var(self.variable(name), self.types[name])
            if typer.context.assigned is not None and variable.name not in typer.context.assigned:
                raise typer.error(node, _unset(name), "unset")
            return variable
        if self.index.rules_that("defines", name):
            return self.read(typer, node, name, ())
        raise self.unknown(typer, node, name, f"Unknown name `{name}`.{self._advice(typer, name)}")

    def _advice(self, typer: Typer, name: str) -> str:
        for type_ in (*self.types.values(), *(each.type for each in typer.locals.values())):
            choice = type_.item if isinstance(type_, t.ListOf) else type_
            if isinstance(choice, t.Choice) and name in choice.options:
                within = ", inside YAML's own double quotes" if typer.source.strip() == name else ""
                return f" Text needs quotes: write `'{name}'`{within}."
        for local, term in typer.locals.items():
            fields = self.declarations.readable(term.type.kind) if isinstance(term.type, t.Piece) else {}
            for field, type_ in fields.items():
                if isinstance(type_, t.Choice) and name in type_.options:
                    return f" To test for that option, write `{local}.{field} == '{name}'`."
        if (meant := TRUTHS.get(name.lower())) is not None and len(name) > 1:
            return f" In logic, write `{str(meant).lower()}`."
        if name in ("die", "card"):
            holders = (
                "a roll's `reroll`, `explode` and `tally` have" if name == "die" else "a draw's `tally` has"
            )
            return f" Only {holders} it; a value takes it as a parameter."
        hint = suggestion(name, [*self.types, *typer.locals, *self.index.names("defines"), "true", "false"])
        if usage := how_to_call(name):
            return f"{hint if hint.endswith('?') else ''} There is also a built-in of that name. {usage}"
        for rule in () if hint.endswith("?") else self.index.logic:
            if any("defines" in each.replaces for each in rule.revisions):
                return f"{hint} A revision, such as that of `{rule.id}`, must repeat all of `defines`."
        return hint

    def as_given(self, typer: Typer, name: str) -> Term:
        if not typer.context.is_question:
            raise Mismatch("Only an example's assertions can use `before`. Keep the input in a variable.")
        if name not in self.inputs:
            raise Mismatch(f"`{name}` is not an input.{suggestion(name, self.inputs)}", "unknown-name")
        return Var(before(self.variable(name)), self.inputs[name].type)

    def read(self, typer: Typer, node: ast.expr, name: str, args: tuple[Term, ...]) -> Term:
        value = self.values.value(name, tuple(arg.type for arg in args), typer.dice_columns)
        place = place_of(typer.source, node)
        self.check_assigned(value.formulas_by_rule(), value.reads, typer.context, place)
        return Read(value, args, value.type)

    def check_assigned(
        self, formulas: Iterator[tuple[str, Formula]], reads: tuple[str, ...], context: Context, place: Place
    ) -> None:
        """A rule's logic is typed once, but must find its variables set at each place that reads it."""
        if context.assigned is None:
            return
        for variable in reads:
            if variable not in context.assigned:
                rule, formula = _reader_of(variable, formulas)
                message = _unset(variable.rpartition(".")[2])
                where = f" (In rule `{rule}`, as procedure `{self.id}` reads it at line {place.line}.)"
                raise refusal("unset", message + where, formula.place)

    def declare(self, name: Scalar, value: Term) -> Term:
        """Notes that a variable takes this value, and gives the value as the variable holds it."""
        check_name(name)
        if rules := self.index.rules_that("defines", name):
            message = f"`{name}` is a value of rule `{rules[0].id}`. Use `changes`, or another name."
            raise refusal("name-clash", message, name.place)
        old = self.types.get(name)
        self._assigned_at.setdefault(name, name.place)
        try:
            if t.BOARD in (value.type, old):
                raise Mismatch("A board cannot be assigned. Set a piece's field, or use a `move` step.")
            if name in self.inputs and not (old in (t.INT, t.NUMBER) and t.is_numeric(value.type)):
                return fit(value, self.inputs[name].type, f"`{name}`")
            new = t.join(old or t.NOTHING, value.type)
            if new is None:
                raise Mismatch(
                    f"`{name}` is {t.describe(value.type)} here, but was {t.describe(old or t.NOTHING)}."
                )
            if t.size(new) > limits.TYPE_PARTS:
                raise Mismatch(f"`{name}` is past the limit of {limits.TYPE_PARTS} parts.", "limit")
        except Mismatch as mismatch:
            raise refusal(mismatch.code, mismatch.message, name.place) from None
        if new != old:
            self.types[str(name)] = new
            self.settled &= name not in self._looked_for and old is None
        return widen(value, new)

    def note_misspellings(self) -> None:
        read = [name for name in self.types if name in self._looked_for]
        for name, place in self._assigned_at.items():
            if name not in read and (near := get_close_matches(name, read, n=1, cutoff=0.8)):
                message = f"`{name}` is set, but never read. Did you mean `{near[0]}`?"
                self.notes.misspelt[self.variable(name)] = Problem("unused-logic", message, place, "warning")

    def formula(
        self,
        source: Scalar,
        context: Context,
        then: Callable[[Term], Term] | None = None,
        node: ast.expr | None = None,
    ) -> Formula:
        """The expression, or the part `node` of it. After a problem, a stand-in that fits anywhere."""
        with self.notes.collecting():
            tree = node or parse(source)
            typer = Typer(self, source, context)
            try:
                try:
                    term = typer.term(tree, then)
                except RuleproofError:
                    # A `1` in a column of dice stays a number, unless the expression needs rows of one type.
                    term = Typer(self, source, context, dice_columns=True).term(tree, then)
            except RecursionError:
                message = "With the values that it reads, this is past the limit on nesting. Use a `set`."
                raise refusal("limit", message, source.place) from None
            with typer.at(tree):
                check_size(term)
            if node:
                return Formula(term, text_of(source, node), place_of(source, node))
            return Formula(term, " ".join(source.split()), source.place)
        return Formula(Const(None, t.NOTHING), source, source.place)

    def words(self, source: Scalar, context: Context) -> Formula:
        """Text with `{expression}` in it."""
        parts: list[Term] = []
        with self.notes.collecting():
            symbols = self.index.edition.info.spellings
            for piece in pieces_of_text(source):
                if not isinstance(piece, Scalar):
                    parts.append(text(piece))
                elif (written := f"{{{piece}}}") in symbols:
                    parts.append(text(written))
                else:
                    term = self.formula(piece, context, in_words).term
                    parts.append(Op("localize", (term,), t.TEXT) if isinstance(source, Translated) else term)
        single = len(parts) == 1 and isinstance(parts[0], Const) and isinstance(parts[0].value, str)
        return Formula(parts[0] if single else Op("text", tuple(parts), t.TEXT), str(source), source.place)


def _unset(name: str) -> str:
    return f"`{name}` may be unset here. Give it a starting value in an earlier `set` that always runs."


def _reader_of(variable: str, formulas: Iterator[tuple[str, Formula]]) -> tuple[str, Formula]:
    rule, formula = next(pair for pair in formulas if variable in pair[1].reads)
    inner: Value | None = next((each for each in values_in(formula.term) if variable in each.reads), None)
    return _reader_of(variable, inner.formulas_by_rule()) if inner else (rule, formula)
