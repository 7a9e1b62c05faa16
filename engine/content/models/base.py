"""The base of every model of the format, and the kinds of text that its fields hold.

The models declare the format once. `forms` reads YAML by them and `schema` describes them, with each
field's docstring as the help that an editor sees.
"""

from enum import Enum, auto
from typing import Annotated, TypeAlias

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


_kept = PlainValidator(lambda node: node)
# Other tools let YAML guess, so to them `2.10` is a number and `No` may be a bool.
_any_scalar = WithJsonSchema({"type": ["string", "number", "boolean"]})
_scalar_or_list = WithJsonSchema({"type": ["string", "number", "boolean", "array"]})

Words: TypeAlias = Annotated[Scalar, _kept, _any_scalar, Holds.WORDS]
Prose: TypeAlias = Annotated[Scalar, _kept, _any_scalar, Holds.PROSE]
Id: TypeAlias = Annotated[Scalar, _kept, _any_scalar, Holds.ID]
Name: TypeAlias = Annotated[Scalar, _kept, _any_scalar, Holds.NAME]
Expression: TypeAlias = Annotated[Scalar, _kept, _scalar_or_list, Holds.EXPRESSION]
Value: TypeAlias = Annotated[Node, _kept, WithJsonSchema({}), Holds.VALUE]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    place: SkipJsonSchema[Place] = NOWHERE
