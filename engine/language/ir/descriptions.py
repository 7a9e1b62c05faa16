"""The shape of the JSON that describes a procedure to pages and calculators."""

from typing import NotRequired, TypedDict

from engine.language.ir.json_values import Json


class InputDescription(TypedDict):
    """`Input` says what the keys mean. One that is not required is there only if it is set."""

    name: str
    type: str
    record: str | None
    label: str
    help: str | None
    default: Json
    min: int | str | None
    max: int | str | None
    unit: str | None
    advanced: bool
    of: list[str]
    labels: dict[str, str]
    cards: list[Json]
    items: "InputDescription | None"
    fields: "list[InputDescription]"
    suffix: NotRequired[str]
    none: NotRequired[int | str]
    other_than: NotRequired[str]
    shaped: NotRequired[bool]
    sparse: NotRequired[bool]
    area: NotRequired[bool]


PhraseDescription = TypedDict(
    "PhraseDescription", {"say": list[str], "is": object, "min": int | str | None, "max": int | str | None}
)


class OutputDescription(TypedDict):
    name: str
    label: str
    type: str
    words: list[PhraseDescription]


class Features(TypedDict):
    dice: bool
    only_cards: bool
    decisions: bool
    best_play: bool
    first_choices: bool
    sight: bool


class Description(Features):
    id: str
    title: str
    board: str | None
    inputs: list[InputDescription]
    outputs: list[OutputDescription]
