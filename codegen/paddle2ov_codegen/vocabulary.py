"""The names that the expression language itself defines."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from paddle2ov.core.dtypes import DType


class Kind(Enum):
    """What the checker can tell of a value. Its value completes "this is ..."."""

    tensor = "a tensor"
    result = "the result of an operation"  # a tensor, or a list of them
    plain = "a number, a boolean or text"
    list = "a list"
    dtype = "a dtype"
    unknown = "any value"


GRAPH_KINDS = (Kind.tensor, Kind.result)


@dataclass(frozen=True)
class Primitive:
    least: int  # arguments
    most: int | None
    gives: Kind
    lambdas: dict[int, int] = field(default_factory=dict)  # argument position to parameter count

    @property
    def arity(self) -> str:
        span = {self.least: "", None: " or more"}.get(self.most, f" to {self.most}")
        return f"{self.least}{span} argument{'s' * (self.most != 1)}"


PRIMITIVES = {
    "abs": Primitive(1, 1, Kind.unknown),
    "all": Primitive(1, 1, Kind.plain),
    "any": Primitive(1, 1, Kind.plain),
    "branch": Primitive(3, 3, Kind.result, {1: 0, 2: 0}),
    "cast": Primitive(2, 2, Kind.tensor),
    "complex": Primitive(2, 2, Kind.tensor),
    "const": Primitive(2, 2, Kind.tensor),
    "enumerate": Primitive(1, 1, Kind.list),
    "float": Primitive(1, 1, Kind.plain),
    "fold": Primitive(3, 3, Kind.unknown, {0: 2}),
    "int": Primitive(1, 1, Kind.plain),
    "is_constant": Primitive(1, 1, Kind.plain),
    "is_same": Primitive(2, 2, Kind.plain),
    "known": Primitive(1, 1, Kind.plain),
    "len": Primitive(1, 1, Kind.plain),
    "loop": Primitive(3, 4, Kind.result, {0: 2, 3: 1}),
    "made_by": Primitive(2, 2, Kind.list),
    "max": Primitive(1, None, Kind.unknown),
    "min": Primitive(1, None, Kind.unknown),
    "numbers": Primitive(1, 1, Kind.list),
    "option": Primitive(1, 1, Kind.plain),
    "prod": Primitive(1, 1, Kind.unknown),
    "range": Primitive(1, 3, Kind.list),
    "recorded_rank": Primitive(1, 1, Kind.plain),
    "recorded_shapes": Primitive(1, 1, Kind.list),
    "require": Primitive(3, 3, Kind.tensor),
    "select": Primitive(3, 3, Kind.unknown),
    "serial": Primitive(0, 0, Kind.plain),
    "sorted": Primitive(1, 1, Kind.list),
    "sum": Primitive(1, 2, Kind.unknown),
    "with_lengths": Primitive(2, 2, Kind.tensor),
    "zip": Primitive(1, None, Kind.list),
}
OPTIONS = ("int8",)
OF_OUTPUTS = ("recorded_rank", "recorded_shapes")  # take an output's name, not a value
CONSTANTS = {
    **dict.fromkeys(DType.__members__, Kind.dtype),
    **dict.fromkeys(("INF", "NAN", "PI", "INT_MAX", "INT_MIN"), Kind.plain),
    **dict.fromkeys(("FLOATS", "INTEGERS"), Kind.list),
}
PROPERTIES = {
    "dtype": Kind.dtype,
    "rank": Kind.plain,
    "shape": Kind.list,
    "size": Kind.plain,
    "lengths": Kind.tensor,
    "real": Kind.tensor,
    "imag": Kind.tensor,
}


def kind_of_type(type: str) -> Kind:
    if type in ("tensor", "dtype"):
        return Kind[type]
    return Kind.list if type.endswith("s") else Kind.plain
