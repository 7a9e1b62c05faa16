"""A card's logic, rewritten as a rule's: each `when` also asks whether the card is in play."""

import ast
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from engine.content.models.entries import Card, Rule
from engine.content.parsing.nodes import Scalar
from engine.language.context import Context
from engine.language.expressions.conversions import truth
from engine.language.expressions.parser import parse
from engine.language.ir import types as t
from engine.language.ir.inputs import CARD_ID
from engine.language.ir.terms import Term
from engine.problems import Place, Problem, refusal

if TYPE_CHECKING:
    from engine.language.scope import Scope


def reaches(scope: "Scope", rule: Rule, locals_: Mapping[str, Term], place: Place) -> bool:
    """Whether the logic at `place` can hold in this procedure. A card's must in at least one."""
    if not isinstance(rule, Card):
        return True
    if _tests(scope, rule, locals_):
        scope.notes.options_met.add(place)
        return True
    if not rule.in_play:
        scope.notes.out_of_play[rule.id] = rule
        record = scope.index.edition.info.record_of(rule.kind_)
        message = (
            f"No procedure that reaches this logic takes a `{record}`, so `{rule.id}` is never in play. "
            f"Give `{scope.id}` an input of type `{record}`."
        )
        scope.notes.options_unmet[place] = Problem("never-in-play", message, place)
    return False


def while_in_play(
    scope: "Scope", rule: Rule, when: Scalar | None, locals_: Mapping[str, Term]
) -> Scalar | None:
    """The whole condition for logic that `reaches` this procedure."""
    if not isinstance(rule, Card):
        return when
    tests = _tests(scope, rule, locals_)
    if when is None:
        return Scalar.at(" or ".join(tests), rule.id.place)
    if scope.formula(when, Context(None, rule.id, locals_), truth).term.type == t.NOTHING:
        return when  # Its fault is shown where it was written.
    return Scalar.at(f"({' or '.join(tests)}) and ({when})", when.place)


def check_handed_on(scope: "Scope", callee: Scalar, missed: Mapping[str, Card]) -> None:
    """A card that is in play must not lapse unseen in a procedure that is called without it."""
    for card in missed.values():
        if holders := _holders(scope, card, {}):
            name = next(iter(holders))
            message = (
                f"`{callee}` reaches the logic of card `{card.id}`, but is not given the card. Give it an "
                f"input `{name}` too. If the card does not count there, give the card `in_play: {name}`."
            )
            scope.notes.report(Problem("never-in-play", message, callee.place))
        else:
            scope.notes.out_of_play[card.id] = card


def _tests(scope: "Scope", card: Card, locals_: Mapping[str, Term]) -> list[str]:
    if card.in_play:
        return [test for where in card.in_play for test in _tests_at(scope, card, where, locals_)]
    holders = _holders(scope, card, locals_)
    if len(holders) > 1:
        first, second, *_ = holders
        message = (
            f"In `{scope.id}`, card `{card.id}` could be `{first}` or `{second}`. Say where its logic "
            f"holds: `in_play: {first}`, or `in_play: [{first}, {second}]` for either."
        )
        raise refusal("never-in-play", message, card.id.place)
    return next(iter(holders.values()), [])


def _holders(scope: "Scope", card: Card, locals_: Mapping[str, Term]) -> dict[str, list[str]]:
    """A value's parameters come before inputs, and what can be the card before what can only carry it."""
    parameters = {name: each.type for name, each in locals_.items()}
    inputs = {name: each.type for name, each in scope.inputs.items() if each.type != t.BOARD}
    record = scope.index.edition.info.record_of(card.kind_)
    pieces = {"model": "models", "unit": "units", "terrain": "terrain"}.get(record)
    board: dict[str, t.Type] = {}
    if scope.board_name and pieces:
        board[f"{scope.board_name}.{pieces}"] = t.ListOf(t.Piece(record))  # type: ignore[arg-type]
    for names, deep in (
        (parameters, False),
        (inputs, False),
        (parameters, True),
        (inputs, True),
        (board, False),
    ):
        found = {name: list(_search(scope, card, name, type_, deep)) for name, type_ in names.items()}
        if any(found.values()):
            return {name: tests for name, tests in found.items() if tests}
    return {}


def _tests_at(scope: "Scope", card: Card, where: Scalar, locals_: Mapping[str, Term]) -> list[str]:
    first = next((each.id for each in ast.walk(parse(where)) if isinstance(each, ast.Name)), "")
    if not (first in locals_ or scope.hides(first) or scope.index.rules_that("defines", first)):
        message = f"No procedure that reaches the logic of `{card.id}` has `{first}`. Name one of its inputs."
        scope.notes.options_unmet[where.place] = Problem("never-in-play", message, where.place)
        return []
    type_ = scope.formula(where, Context(None, card.id, locals_)).term.type
    source = where if isinstance(parse(where), ast.Name | ast.Attribute) else f"({where})"
    if tests := list(_search(scope, card, source, type_, False)) or list(
        _search(scope, card, source, type_, True)
    ):
        scope.notes.options_met.add(where.place)
    elif type_ != t.NOTHING:
        message = f"`{where}` is {t.describe(type_)}, so it can never be the {card.kind_} `{card.id}`."
        scope.notes.options_unmet[where.place] = Problem("never-in-play", message, where.place)
    return tests


def _search(scope: "Scope", card: Card, source: str, type_: t.Type, deep: bool) -> Iterator[str]:
    """A test for each way in which `source` can be the card or, if `deep`, have it among its fields."""
    match type_:
        case t.ListOf(item):
            each = "one" + "_" * source.startswith("one") * (1 + source.count("_"))
            for test in _search(scope, card, each, item, deep):
                yield f"any({test} for {each} in {source})"
        case t.Record(name) | t.Piece(name) if name == scope.index.edition.info.record_of(card.kind_):
            yield f"{source}.{CARD_ID} == '{card.id}'"
        case t.Record(name) | t.Piece(name) if deep and name:
            for field in scope.declarations.record(name).fields.values():
                if not t.mentions_pieces(field.type):
                    yield from _search(scope, card, f"{source}.{field.name}", field.type, deep)
        case _:
            pass
