"""The `roll` step, and the dice that it can name."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from engine import limits
from engine.content.models import logic
from engine.content.parsing.nodes import Scalar
from engine.language.expressions.conversions import number, truth
from engine.language.ir import program as p
from engine.language.ir import types as t
from engine.language.ir.terms import Const, Formula, Local
from engine.language.ir.values import Data, as_number
from engine.language.literals.scalars import number_in
from engine.problems import refusal, suggestion

if TYPE_CHECKING:
    from engine.language.steps.step_compiler import Steps


def read_die(name: Scalar, dice: Mapping[Scalar, tuple[Scalar, ...]]) -> tuple[tuple[Data, ...], t.Type]:
    """A die's faces, and their type."""
    if name in dice:
        numbers = [number_in(face) for face in dice[name]]
        if not 1 <= len(numbers) <= limits.DIE_FACES:
            message = f"Die `{name}` needs from 1 to the limit of {limits.DIE_FACES:,} faces."
            raise refusal("limit", message, name.place)
        if None in numbers:
            return tuple(map(str, dice[name])), t.Choice(tuple(dict.fromkeys(map(str, dice[name]))))
        return tuple(numbers), t.INT if all(isinstance(each, int) for each in numbers) else t.NUMBER
    match = re.fullmatch(r"([0-9]*)[dD]0*([1-9][0-9]*)", name)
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


def roll(steps: "Steps", step: logic.Step, rule: str | None) -> p.Step:
    assert step.roll is not None
    notes = steps.scope.notes
    faces: tuple[Data, ...] = ()
    face_type: t.Type = t.NOTHING
    with notes.collecting():
        faces, face_type = read_die(step.roll, steps.scope.index.edition.info.dice)
    words = isinstance(face_type, t.Choice)
    die = Local(p.DIE, face_type)
    kept = (step.keep.highest or step.keep.lowest) if step.keep else None
    count, reroll_limit, keep = (
        None if source is None else steps.formula(source, number)
        for source in (step.count, step.reroll_limit, kept)
    )
    reroll = None if step.reroll is None else steps.formula(step.reroll, truth, die=die)
    tallies = [(name, steps.formula(source, number, die=die)) for name, source in step.tally.items()]
    if step.into:
        tallies.insert(
            0, (step.into, Formula(Local(p.DIE, t.NOTHING) if words else die, "die", step.into.place))
        )
    assignments = tuple(steps.assign(name, formula) for name, formula in tallies)
    listed = None
    if step.list:
        listed = steps.assign(
            step.list, Formula(Const((), t.ListOf(face_type)), "die", step.list.place)
        ).variable
    stored = [name for name, _ in tallies] + ([step.list] if step.list else [])
    for at, name in enumerate(stored):
        if name in stored[:at]:
            raise refusal("name-clash", f"This roll stores two things in `{name}`. Rename one.", name.place)
    if step.into and words:
        message = f"The faces of `{step.roll}` are words, which have no sum. Use `list` or `tally`."
        raise refusal("type", message, step.into.place)
    return p.Roll(
        die=str(step.roll),
        faces=faces,
        ranking=tuple(dict.fromkeys(faces) if words else sorted(set(faces), key=as_number, reverse=True)),
        face_type=face_type,
        count=count or Formula(Const(1, t.INT), "1", step.place),
        reroll=reroll,
        reroll_limit=reroll_limit,
        keep=keep,
        keep_lowest=bool(step.keep and step.keep.lowest),
        tallies=assignments,
        listed=listed,
        place=step.place,
        rule=rule,
    )
