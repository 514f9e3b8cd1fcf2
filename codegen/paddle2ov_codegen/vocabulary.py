"""The names that the expression language itself defines."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from enum import Flag, auto

from paddle2ov.core.dtypes import FLOATS, INT_MAX, INT_MIN, INTEGERS, DType


class Kind(Flag):
    """What a value can be. A number may be known at conversion, or only at run time."""

    tensor = auto()
    whole = auto()
    real = auto()
    truth = auto()
    text = auto()
    dtype = auto()
    list = auto()
    table = auto()
    none = auto()

    integer = whole | truth
    number = whole | real | truth
    scalable = tensor | number
    operand = tensor | number | list  # what an operation takes
    iterable = list | table | text
    unknown = tensor | number | text | dtype | list | table | none


@dataclass(frozen=True)
class Primitive:
    least: int  # arguments
    most: int | None
    gives: Kind
    lambdas: dict[int, int] = field(default_factory=dict)  # argument position to parameter count
    takes: tuple[Kind, ...] = (Kind.unknown,)  # the last holds for all further arguments

    @property
    def arity(self) -> str:
        span = {self.least: "", None: " or more"}.get(self.most, f" to {self.most}")
        return f"{self.least}{span} argument{'s' * (self.most != 1)}"


PRIMITIVES = {
    "abs": Primitive(1, 1, Kind.scalable, takes=(Kind.scalable,)),
    "all": Primitive(1, 1, Kind.truth, takes=(Kind.iterable,)),
    "any": Primitive(1, 1, Kind.truth, takes=(Kind.iterable,)),
    "branch": Primitive(3, 3, Kind.operand, {1: 0, 2: 0}, (Kind.operand,)),
    "cast": Primitive(2, 2, Kind.tensor, takes=(Kind.operand, Kind.dtype)),
    "complex": Primitive(2, 2, Kind.tensor, takes=(Kind.tensor,)),
    "const": Primitive(2, 2, Kind.tensor, takes=(Kind.operand, Kind.dtype)),
    "enumerate": Primitive(1, 1, Kind.list, takes=(Kind.iterable,)),
    "expected_shape": Primitive(1, 1, Kind.list, takes=(Kind.tensor,)),
    "float": Primitive(1, 1, Kind.real, takes=(Kind.scalable | Kind.text,)),
    "fold": Primitive(3, 3, Kind.unknown, {0: 2}, (Kind.unknown, Kind.iterable, Kind.unknown)),
    "int": Primitive(1, 1, Kind.whole, takes=(Kind.scalable | Kind.text,)),
    "is_constant": Primitive(1, 1, Kind.truth),
    "is_same": Primitive(2, 2, Kind.truth),
    "known": Primitive(1, 1, Kind.truth),
    "len": Primitive(1, 1, Kind.whole, takes=(Kind.iterable,)),
    "loop": Primitive(
        3, 4, Kind.operand, {0: 2, 3: 1}, (Kind.unknown, Kind.scalable | Kind.none, Kind.operand)
    ),
    "made_by": Primitive(2, 2, Kind.list, takes=(Kind.unknown, Kind.text)),
    "max": Primitive(1, None, Kind.unknown, takes=(Kind.operand,)),
    "min": Primitive(1, None, Kind.unknown, takes=(Kind.operand,)),
    "numbers": Primitive(1, 1, Kind.list, takes=(Kind.tensor,)),
    "once": Primitive(2, 2, Kind.unknown, {1: 0}, (Kind.list, Kind.unknown)),
    "option": Primitive(1, 1, Kind.truth),
    "prod": Primitive(1, 1, Kind.scalable, takes=(Kind.list,)),
    "range": Primitive(1, 3, Kind.list, takes=(Kind.integer,)),
    "recorded_dtype": Primitive(1, 1, Kind.dtype | Kind.none),
    "recorded_rank": Primitive(1, 1, Kind.whole | Kind.none),
    "recorded_shapes": Primitive(1, 1, Kind.list),
    "require": Primitive(3, 3, Kind.tensor, takes=(Kind.operand, Kind.operand, Kind.text)),
    "select": Primitive(3, 3, Kind.unknown),
    "serial": Primitive(0, 0, Kind.whole),
    "sorted": Primitive(1, 1, Kind.list, takes=(Kind.iterable,)),
    "sum": Primitive(1, 2, Kind.operand, takes=(Kind.list, Kind.operand)),
    "true_quotient": Primitive(2, 2, Kind.tensor, takes=(Kind.scalable,)),
    "with_lengths": Primitive(2, 2, Kind.tensor, takes=(Kind.tensor, Kind.tensor | Kind.none)),
    "zip": Primitive(1, None, Kind.list, takes=(Kind.iterable,)),
}
OPTIONS = ("int8",)
# These take an output's name, not a value.
OF_OUTPUTS = ("recorded_dtype", "recorded_rank", "recorded_shapes")
CONSTANTS = {
    **DType.__members__,
    "INF": math.inf,
    "NAN": math.nan,
    "PI": math.pi,
    "INT_MAX": INT_MAX,
    "INT_MIN": INT_MIN,
    "FLOATS": list(FLOATS),
    "INTEGERS": list(INTEGERS),
}
PROPERTIES = ("dtype", "rank", "shape", "size", "lengths", "real", "imag")
