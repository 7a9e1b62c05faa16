"""The `roll` and `draw` steps, which differ in where their faces come from."""

import ast
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeAlias

from engine import limits
from engine.content.models import logic
from engine.content.parsing.nodes import Scalar
from engine.language.expressions.conversions import Mismatch, constant, fit, number, text, truth
from engine.language.expressions.parser import try_parse
from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.dice import dice_in
from engine.language.ir.terms import FALSE, Const, Formula, Local, Op, Term, Var
from engine.language.ir.values import Data, as_number
from engine.language.literals.scalars import number_in, read_dice
from engine.problems import refusal, suggestion

if TYPE_CHECKING:
    from engine.language.steps.step_compiler import Steps

Written: TypeAlias = tuple[Scalar | tuple[Scalar, ...], ...]

_PLAIN_DIE = re.compile(r"([0-9]*)[dD]0*([1-9][0-9]*)")


def read_die(name: Scalar, dice: Mapping[Scalar, Written]) -> tuple[tuple[Data, ...], t.Type]:
    """A die's faces, and their type."""
    if name in dice:
        return _special_die(name, dice[name])
    match = _PLAIN_DIE.fullmatch(name)
    if not match:
        message = f"There is no die `{name}`.{suggestion(name, ['d6', *dice])}"
        raise refusal("unknown-die", message, name.place)
    if match[1]:
        raise refusal(
            "unknown-die", f"Write `{name}` as `roll: d{match[2]}` with `count: {match[1]}`.", name.place
        )
    if len(match[2]) > 9 or int(match[2]) > limits.DIE_FACES:
        raise refusal("limit", f"`{name}` is past the limit of {limits.DIE_FACES:,} faces.", name.place)
    return tuple(range(1, int(match[2]) + 1)), t.INT


def _special_die(name: Scalar, faces: Written) -> tuple[tuple[Data, ...], t.Type]:
    if not 1 <= len(faces) <= limits.DIE_FACES:
        message = f"Die `{name}` needs from 1 to the limit of {limits.DIE_FACES:,} faces."
        raise refusal("limit", message, name.place)
    symbols = [tuple(map(str, face)) if isinstance(face, tuple) else (str(face),) for face in faces]
    words = t.Choice(tuple(dict.fromkeys(word for face in symbols for word in face)))
    if any(isinstance(face, tuple) for face in faces):
        first: dict[tuple[str, ...], Data] = {}  # The same symbols in another order are the same face.
        return tuple(first.setdefault(tuple(sorted(face)), face) for face in symbols), t.ListOf(words)
    numbers = [number_in(word) for (word,) in symbols]
    if None in numbers:
        return tuple(word for (word,) in symbols), words
    return tuple(numbers), t.INT if all(isinstance(each, int) for each in numbers) else t.NUMBER


def roll(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    assert step.roll is not None
    name = step.roll
    faces: tuple[Data, ...] = ()
    face_type: t.Type = t.NOTHING
    source = None
    with steps.scope.notes.collecting():
        if source := _dice_value(steps, name):
            face_type = t.INT
        else:
            faces, face_type = read_die(name, steps.scope.index.edition.info.dice)
    adds_up = t.is_numeric(face_type) or face_type == t.NOTHING
    made = _pool(steps, step, name, Local(p.DIE, face_type), rule)
    if step.into and not adds_up:
        message = f"The faces of `{name}` are words, which have no sum. Use `list` or `tally`."
        raise refusal("type", message, step.into.place)
    if step.explode and (source or not adds_up):
        message = f"Only one die with numbers on it can explode, and `{name}` is not one. Use a `while`."
        raise refusal("type", message, step.explode.place)
    ranking = tuple(sorted(set(faces), key=as_number, reverse=True) if adds_up else dict.fromkeys(faces))
    return replace(made, faces=faces, ranking=ranking, source=source)


def _dice_value(steps: "Steps", written: Scalar) -> Formula | None:
    """None where it is the name of a die, or is more likely a slip for one than an expression."""
    scope = steps.scope
    if written in scope.index.edition.info.dice or _PLAIN_DIE.fullmatch(written):
        return None
    if (dice := dice_in(written)) is not None:
        term = Const(read_dice(written, "The roll"), t.DICE)
        return Formula(term, str(written), written.place) if dice.number else None
    tree = try_parse(written)
    names = [each.id for each in ast.walk(tree) if isinstance(each, ast.Name)] if tree else []
    if any(scope.hides(name) or scope.index.rules_that("defines", name) for name in names):
        return steps.formula(written, lambda term: fit(term, t.DICE, "What is rolled"))
    return None


def draw(steps: "Steps", step: logic.Step, rule: str | None) -> p.Steps:
    assert step.draw is not None
    name = step.draw
    deck = steps.formula(name, _deck)
    card = Local(p.DIE, deck.term.type.item if isinstance(deck.term.type, t.ListOf) else t.NOTHING)
    if name in (step.into, step.list, *step.tally):
        raise refusal(
            "name-clash", f"This draw stores a result in its own deck, `{name}`. Rename it.", step.place
        )
    # One card needs no adding up, so `into` can take any kind. It goes through a list of one.
    whole = None if t.is_numeric(card.type) or card.type == t.NOTHING else step.into
    made = _pool(steps, step.model_copy(update={"into": None}) if whole else step, name, card, rule)
    kept = made.keep or made.count
    what = text(f"The number of cards drawn from `{name}`")
    bounds = constant(None), Op("len", (deck.term,), t.INT), FALSE, what
    made = replace(
        made,
        count=replace(made.count, term=Op("within", (made.count.term, *bounds), made.count.term.type)),
        ranking=card.type.options if isinstance(card.type, t.Choice) else (),
        source=deck,
        deck=steps.assign(name, deck).variable if isinstance(deck.term, Var) else None,
    )
    if not whole:
        return (made,)
    if kept.term != Const(1, t.INT):
        message = f"The cards of `{name}` are not numbers, so they have no sum. Use `list` or `tally`."
        raise refusal("type", message, whole.place)
    listed = Var(made.listed or steps.scope.variable("=drawn"), t.ListOf(card.type))
    first = Formula(Op("index", (listed, constant(0)), card.type), "card", whole.place)
    return replace(made, listed=listed.name), p.Set(
        (steps.assign(whole, first),), place=step.place, rule=rule
    )


def _deck(term: Term) -> Term:
    if term.type == t.NOTHING:
        return term
    if not isinstance(term, Var):
        raise Mismatch("This is a rule's value, which cannot lose cards. Copy it to a variable with `set`.")
    if not isinstance(term.type, t.ListOf) or isinstance(term.type.item, t.Table):
        raise Mismatch(f"This is {t.describe(term.type)}, but a list of cards is needed.")
    return term


def _test_of_a_face(term: Term) -> Term:
    face = term.value if isinstance(term, Const) and term.type == t.INT else 6
    return truth(term, f"die == {face}")


def _pool(steps: "Steps", step: logic.Step, name: Scalar, face: Local, rule: str | None) -> p.Roll:
    """All but where its faces come from."""
    word = "card" if step.draw else "die"
    local: dict[str, Any] = {word: face}
    kept = (step.keep.highest or step.keep.lowest) if step.keep else None
    count, reroll_limit, keep = (
        None if source is None else steps.formula(source, number)
        for source in (step.count, step.reroll_limit, kept)
    )
    reroll, explode = (
        None if source is None else steps.formula(source, _test_of_a_face, **local)
        for source in (step.reroll, step.explode)
    )
    tallies = [(each, steps.formula(source, number, **local)) for each, source in step.tally.items()]
    if step.into:
        term = number(face) if t.is_numeric(face.type) else Local(p.DIE, t.NOTHING)
        tallies.insert(0, (step.into, Formula(term, word, step.into.place)))
    assignments = tuple(steps.assign(each, formula) for each, formula in tallies)
    listed = None
    if step.list:
        listed = steps.assign(step.list, Formula(Const((), t.ListOf(face.type)), word, step.list.place))
    stored = [each for each, _ in tallies] + ([step.list] if step.list else [])
    for at, each in enumerate(stored):
        if each in stored[:at]:
            message = f"This {step.kind} stores two things in `{each}`. Rename one."
            raise refusal("name-clash", message, each.place)
    return p.Roll(
        die=str(name),
        faces=(),
        ranking=(),
        face_type=face.type,
        count=count or Formula(Const(1, t.INT), "1", step.place),
        reroll=reroll,
        reroll_limit=reroll_limit,
        explode=explode,
        keep=keep,
        keep_lowest=bool(step.keep and step.keep.lowest),
        tallies=assignments,
        listed=listed.variable if listed else None,
        place=step.place,
        rule=rule,
    )
