"""The base of every model of the format, and the kinds of text that its fields hold."""

from typing import Annotated, TypeAlias

from pydantic import BaseModel, ConfigDict, PlainValidator

from engine.content.nodes import Node, Scalar
from engine.problems import NOWHERE, Place

_kept = PlainValidator(lambda node: node)

Words: TypeAlias = Annotated[Scalar, _kept]
Id: TypeAlias = Annotated[Scalar, _kept]
Name: TypeAlias = Annotated[Scalar, _kept]
Expression: TypeAlias = Annotated[Scalar, _kept]
Value: TypeAlias = Annotated[Node, _kept]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    place: Place = NOWHERE
