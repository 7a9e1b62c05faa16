"""What a calculator needs to know of a program, as JSON."""

from functools import lru_cache

from engine.language.ir import program as p
from engine.language.ir.descriptions import (
    Description,
    Features,
    InputDescription,
    OutputDescription,
    PhraseDescription,
)
from engine.language.ir.inputs import Input, board_input
from engine.language.ir.json_values import plain
from engine.language.ir.terms import Op, Value, subterms
from engine.language.ir.types import (
    AREAS,
    NUMBER,
    POINT,
    Basic,
    Choice,
    ListOf,
    Piece,
    Record,
    Table,
    Type,
)
from engine.language.ir.walk import find_all, steps_in
from engine.messages import _, later

_BUILT_IN_LABELS = {
    each.id: each
    for each in (
        later("Name"),
        later("Card"),
        later("Base"),
        later("Facing in degrees"),
        later("Angle in degrees"),
        later("Diameter"),
        later("Length"),
        later("Width"),
        later("On the board"),
        later("Side"),
        later("Corners"),
        later("Point"),
        later("Blocks sight"),
    )
}
"""Those of the fields that every board's pieces have, which are our words and not a game's."""


def describe(program: p.Program) -> Description:
    return {
        "id": program.id,
        "title": program.title,
        **_features(program),
        "board": board_input(program.inputs),
        "inputs": [describe_input(each) for each in program.inputs.values()],
        "outputs": [_output(each) for each in program.outputs],
    }


@lru_cache(maxsize=64)
def _features(program: p.Program) -> Features:
    steps = steps_in(program.body)
    goals = [step.goal for step in steps if isinstance(step, p.Choose)]
    rolls = [step for step in steps if isinstance(step, p.Roll)]
    return {
        "dice": bool(rolls),
        "only_cards": bool(rolls) and all(each.deck for each in rolls),
        "decisions": bool(goals),
        "best_play": any(goals),
        "first_choices": not all(goals),
        "sight": _measures_sight([*steps, program.finish]),
    }


def _output(output: p.Output) -> OutputDescription:
    words: list[PhraseDescription] = [
        {
            "say": list(each.say),
            "is": each.value,
            "min": plain(each.least, NUMBER),
            "max": plain(each.most, NUMBER),
        }
        for each in output.words
    ]
    if output.unit:
        length = _("{length}″", length="|") if output.unit == "inches" else _("{length} mm", length="|")
        words.append({"say": length.split("|"), "is": None, "min": None, "max": None})
    return {"name": output.name, "label": output.label, "type": _kind(output.type), "words": words}


def _measures_sight(every_step: list[p.Step]) -> bool:
    """Whether some run's result can rest on a line of sight. Words that only speak of one do not count."""
    steps = (step for step in every_step if not isinstance(step, p.Event))
    own = (formula for step in steps for access in step.accesses() for formula in access.formulas)
    values = find_all(formulas := [*filter(None, own)], Value)
    formulas += (formula for value in values for formula in value.formulas())
    return any(
        isinstance(term, Op) and term.name == "in_sight" for each in formulas for term in subterms(each.term)
    )


def _kind(type_: Type) -> str:
    match type_:
        case Basic(name) | Piece(name):
            return name
        case Choice():
            return "choice"
        case ListOf(_, unordered):
            return "set" if unordered else "list"
        case Record(name):
            return "point" if type_ == POINT else "record" if name else "list"
        case Table():
            return "table"


def describe_input(field: Input) -> InputDescription:
    kind = _kind(field.type)
    options = field.type.item if kind == "set" and isinstance(field.type, ListOf) else field.type
    described: InputDescription = {
        "name": field.name,
        "type": kind,
        "record": field.type.name if isinstance(field.type, Record) else None,
        "label": str(_BUILT_IN_LABELS.get(field.label, field.label)),
        "help": field.help,
        "default": None if field.default is None else plain(field.default, field.type),
        "min": plain(field.min, NUMBER),
        "max": plain(field.max, NUMBER),
        "unit": field.unit,
        "advanced": field.advanced,
        "of": list(options.options) if isinstance(options, Choice) else [],
        "labels": dict(field.labels),
        "cards": [plain(card, NUMBER) for card in field.cards],
        "items": describe_input(field.items) if field.items else None,
        "fields": [describe_input(each) for each in field.fields.values()],
    }
    if field.suffix:
        described["suffix"] = field.suffix
    if field.none is not None:
        described["none"] = plain(field.none, NUMBER)
    if field.other_than:
        described["other_than"] = field.other_than
    if field.shaped:
        described["shaped"] = True
    if field.sparse:
        described["sparse"] = True
    if field.type in AREAS.values():
        described["area"] = True
    return described
