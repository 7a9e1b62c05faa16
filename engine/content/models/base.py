"""The base of every model of the format, and the kinds of text that its fields hold.

The models declare the format once. `model_reader` reads YAML by them, `field_roles` walks them, and
`schema` describes them, with each field's docstring as the help that an editor sees.
"""

from enum import Enum, Flag, auto
from typing import Annotated, ClassVar, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, PlainValidator, WithJsonSchema
from pydantic.json_schema import SkipJsonSchema

from engine.content.parsing.nodes import Node, Scalar
from engine.problems import NOWHERE, Place


class Holds(Enum):
    """What a scalar field holds, which decides how it is read."""

    WORDS = auto()
    PROSE = auto()
    ID = auto()
    NAME = auto()
    EXPRESSION = auto()
    VALUE = auto()


class Role(Flag):
    """What a field is for. Its type must say, unless it holds other models."""

    LOGIC = auto()
    """A run, or its proof, can depend on it."""
    TEXT = auto()
    """Words that a reader sees, and that a translation would replace."""
    LINKS = auto()
    """Text in which `[[id]]` is a link."""
    METADATA = auto()
    """A fact about an entry, such as its number or source: neither logic nor words."""
    EDITIONS = auto()
    """Says which editions have an entry, and in what form."""
    PLACE = auto()
    """Where it is written."""


T = TypeVar("T")
Logic: TypeAlias = Annotated[T, Role.LOGIC]
Text: TypeAlias = Annotated[T, Role.TEXT]
LinkedText: TypeAlias = Annotated[T, Role.TEXT | Role.LINKS]
Metadata: TypeAlias = Annotated[T, Role.METADATA]
Editions: TypeAlias = Annotated[T, Role.EDITIONS]

_kept = PlainValidator(lambda node: node)
# Other tools let YAML guess, so to them `2.10` is a number and `No` may be a bool.
_any_scalar = WithJsonSchema({"type": ["string", "number", "boolean"]})
_scalar_or_list = WithJsonSchema({"type": ["string", "number", "boolean", "array"]})

Words: TypeAlias = Annotated[Scalar, _kept, _any_scalar, Holds.WORDS]
Prose: TypeAlias = Annotated[Scalar, _kept, _any_scalar, Holds.PROSE]
Id: TypeAlias = Annotated[Scalar, _kept, _any_scalar, Holds.ID]
Name: TypeAlias = Annotated[Scalar, _kept, _any_scalar, Holds.NAME, Role.LOGIC]
Expression: TypeAlias = Annotated[Scalar, _kept, _scalar_or_list, Holds.EXPRESSION, Role.LOGIC]
Condition: TypeAlias = Annotated[Scalar, _kept, _scalar_or_list, Holds.EXPRESSION, Role.METADATA]
"""An expression that only picks words, so that no proof depends on it."""
Value: TypeAlias = Annotated[Node, _kept, WithJsonSchema({}), Holds.VALUE, Role.LOGIC]
Label: TypeAlias = Logic[Text[Prose]]
"""Words that a run prints, so that a proof holds them."""


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    default_role: ClassVar[Role] = Role(0)

    place: Annotated[SkipJsonSchema[Place], Role.PLACE] = NOWHERE


class LogicModel(Model):
    """A part of a rule's logic. Only its fields of prose need to say what they are for."""

    default_role = Role.LOGIC
