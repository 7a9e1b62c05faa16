"""One roll or draw of a replay: the pool, its re-rolls and explosions, what is kept and what is counted."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Any

from engine import limits
from engine.language.ir.dice import Dice, as_dice
from engine.language.ir.json_values import Json, plain
from engine.language.ir.program import Roll
from engine.language.ir.types import Type
from engine.language.ir.values import Data, Row, as_number, as_row
from engine.runtime.operations import counted, total
from engine.runtime.replay.trace import Die
from engine.runtime.run_state import EvaluationError

if TYPE_CHECKING:
    from engine.runtime.replay.interpreter import Interpreter


@dataclass(slots=True)
class _Thrown:
    """`parts` are the faces that were added up to make `face`, if it is not just one."""

    face: Data
    parts: Row | None = None
    first: Data = None


def ranked(faces: Iterable[Any], ranking: Sequence[Data]) -> list[Data]:
    """Highest first: in the order of `ranking` where it has them all, and else by value."""
    rank, faces = {face: at for at, face in enumerate(ranking)}, list(faces)
    if all(face in rank for face in faces):
        return sorted(faces, key=rank.__getitem__)
    return sorted(faces, reverse=True)


def one_of(dice: Dice, roll: Roll) -> Roll:
    """The roll as a script meets it: one die at a time."""
    faces = tuple(range(1, dice.sides + 1))
    return replace(roll, die=f"d{dice.sides}", faces=faces, ranking=faces[::-1])


def roll_pool(interpreter: "Interpreter", roll: Roll) -> None:
    count, again, keep = interpreter.sizes(roll)
    source = interpreter.value(roll.source) if roll.source else None
    interpreter.run.spend(count * (2 + len(roll.tallies) + (len(roll.ranking) >> 4)))
    of_face = cache(interpreter.of_face)
    left = ranked(as_row(source), roll.ranking) if roll.deck else []
    throw = _thrower(interpreter, roll, source, left, count)
    pool = [throw() for _ in range(count)]
    for at in [at for at, die in enumerate(pool) if roll.reroll and of_face(roll.reroll, die.face)][:again]:
        pool[at] = replace(throw(), first=pool[at].face)
    if explode := roll.explode:
        _explode(interpreter, roll, pool, lambda face: of_face(explode, face))
    rank = {face: at for at, face in enumerate(ranked({die.face for die in pool}, roll.ranking))}
    sign = -1 if roll.keep_lowest else 1
    kept = set(sorted(range(count), key=lambda at: sign * rank[pool[at].face])[:keep])
    faces = [die.face for at, die in enumerate(pool) if at in kept]
    sums = [total([as_number(of_face(each.formula, face)) for face in faces]) for each in roll.tallies]
    values: dict[str, Json] = {}
    for each, result in zip(roll.tallies, sums, strict=True):
        interpreter.state[each.variable] = result
        values[each.label or each.variable] = plain(result, each.formula.term.type)
    if roll.deck:
        interpreter.state[roll.deck] = tuple(left)
    if roll.listed:
        interpreter.state[roll.listed] = listed = tuple(sorted(faces, key=rank.__getitem__))
        if not (name := roll.listed.rpartition(".")[2]).startswith("="):
            values[name] = [plain(face, roll.face_type) for face in listed]
    if interpreter.run.readings is not None:
        dice = tuple(_noted(die, at in kept, roll.face_type) for at, die in enumerate(pool))
        kind = "draw" if roll.deck else "dice" if roll.source else None
        title = str(source) if kind == "dice" else roll.die
        interpreter.note("roll", roll.rule, title, name=kind, dice=dice, values=values)


def _thrower(
    interpreter: "Interpreter", roll: Roll, source: Data, left: list[Data], count: int
) -> Callable[[], _Thrown]:
    """Gives the next die, or takes the next card out of those `left`."""
    script = interpreter.script
    if roll.deck:
        interpreter.run.spend((1 + count) * len(left) >> 4)

        def draw() -> _Thrown:
            card = script.face(replace(roll, faces=tuple(left), ranking=tuple(dict.fromkeys(left))))
            left.remove(card)
            return _Thrown(card)

        return draw
    if not roll.source:
        return lambda: _Thrown(script.face(roll))
    dice = as_dice(source)
    interpreter.run.spend(counted(count * dice.number, "The number of dice", limits.POOL_DICE))
    die = one_of(dice, roll)

    def add_up() -> _Thrown:
        parts = tuple(script.face(die) for _ in range(dice.number))
        return _Thrown(total(map(as_number, parts)) + dice.bonus, parts)

    return add_up


def _explode(
    interpreter: "Interpreter", roll: Roll, pool: list[_Thrown], explodes: Callable[[Data], Data]
) -> None:
    live, rounds = [die for die in pool if explodes(die.face)], 0
    while live:
        if (rounds := rounds + 1) > limits.EXPLOSIONS:
            message = (
                f"A die explodes past the limit of {limits.EXPLOSIONS:,} times. Leave a face that stops it."
            )
            raise EvaluationError("limit", message)
        interpreter.run.spend(len(live) * (2 + (rounds >> 4)))
        faces = [interpreter.script.face(roll) for _ in live]
        for die, face in zip(live, faces, strict=True):
            die.parts = (*(die.parts or (die.face,)), face)
            die.face = total((as_number(die.face), as_number(face)))
        live = [die for die, face in zip(live, faces, strict=True) if explodes(face)]


def _noted(die: _Thrown, kept: bool, type_: Type) -> Die:
    first = None if die.first is None else plain(die.first, type_)
    parts = None if die.parts is None else tuple(plain(part, type_) for part in die.parts)
    return Die(plain(die.face, type_), first, kept, parts)
