"""The values that exist at run time, as rules see them."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NoReturn, Self, TypeAlias

import openvino as ov

from paddle2ov.builder.graph import Graph
from paddle2ov.dtypes import BY_NUMPY, BY_OPENVINO_NAME, DType
from paddle2ov.errors import Refusal
from paddle2ov.program import Array, Dims, describe

# Whatever an expression can yield. The spec compiler checks its use; Python's types cannot, since
# one name may hold a plain number in one model and a graph value in the next.
Value: TypeAlias = Any


def _operator(symbol: str, swapped: bool = False) -> Callable[[Value, Value], Value]:
    def method(self: Value, other: Value) -> Value:
        from paddle2ov.builder.arithmetic import combine  # which builds on this module

        return combine(symbol, other, self) if swapped else combine(symbol, self, other)

    return method


class Tensor:
    """A tensor of known rank: a port of a graph, a known array, or a recipe not yet carried out."""

    __slots__ = (
        "_shape",
        "array",
        "dims",
        "dtype",
        "elements",
        "graph",
        "lengths",
        "name",
        "port",
        "recipe",
    )

    def __init__(
        self,
        dtype: DType,
        dims: Dims,
        graph: Graph | None = None,
        recipe: Callable[[], Tensor] | None = None,
    ) -> None:
        self.dtype, self.dims, self.recipe = dtype, dims, recipe
        self.graph = graph  # None for what any graph can make for itself
        self.port: ov.Output | None = None
        self.array: Array | None = None
        self.elements: list[Value] | None = None  # of a short list of numbers, some of them known
        self.lengths: Tensor | None = None  # Paddle 1's LoD: how many rows each image has
        self.name = ""
        self._shape: list[Value] | None = None

    @classmethod
    def at(cls, port: ov.Output) -> Self:
        # Parsing the printed shape is ten times as fast as asking for each dimension.
        printed = port.get_partial_shape().to_string()[1:-1]
        if printed == "...":
            raise Refusal("the rank of its result is known only at run time")
        dims = tuple([int(dim) if dim.isdigit() else None for dim in printed.split(",") if dim])
        tensor = cls(
            BY_OPENVINO_NAME[port.get_element_type().get_type_name()], dims, Graph.current()
        )
        tensor.port = port
        return tensor

    @staticmethod
    def holding(array: Array, name: str = "") -> Tensor:
        tensor = Tensor(BY_NUMPY[array.dtype], array.shape)
        tensor.array, tensor.name = array, name
        return tensor

    @property
    def rank(self) -> int:
        return len(self.dims)

    @property
    def shape(self) -> list[Value]:
        """Each dimension as a plain integer where it is known, and as a `Number` where not."""
        if self._shape is None:
            from paddle2ov.builder.coercion import dimensions  # which builds on this module

            self._shape = dimensions(self) if None in self.dims else list(self.dims)
        return self._shape

    @property
    def size(self) -> Value:
        return 0 if 0 in self.dims else math.prod(self.shape)

    def __repr__(self) -> str:
        return describe(self.dtype, self.dims)

    def __getitem__(self, index: Value) -> Tensor:
        from paddle2ov.builder.indexing import subscript  # which builds on this module

        return subscript(self, index)

    def _needed_too_early(self) -> NoReturn:
        raise Refusal("its form depends on a value that is known only at run time")

    __bool__ = __index__ = __iter__ = _needed_too_early
    __hash__ = object.__hash__
    __add__, __radd__ = _operator("+"), _operator("+", swapped=True)
    __sub__, __rsub__ = _operator("-"), _operator("-", swapped=True)
    __mul__, __rmul__ = _operator("*"), _operator("*", swapped=True)
    __truediv__, __rtruediv__ = _operator("/"), _operator("/", swapped=True)
    __floordiv__, __rfloordiv__ = _operator("//"), _operator("//", swapped=True)
    __mod__, __rmod__ = _operator("%"), _operator("%", swapped=True)
    __pow__, __rpow__ = _operator("**"), _operator("**", swapped=True)
    __and__, __rand__ = _operator("&"), _operator("&", swapped=True)
    __or__, __ror__ = _operator("|"), _operator("|", swapped=True)
    __lt__, __le__ = _operator("<"), _operator("<=")
    __gt__, __ge__ = _operator(">"), _operator(">=")
    __eq__, __ne__ = _operator("=="), _operator("!=")

    def __neg__(self) -> Value:
        return self * -1


class Number(Tensor):
    """A number that is known only at run time.

    Like a plain number, and unlike a 0-D tensor, it takes the dtype of the tensor that it meets.
    """

    __slots__ = ("is_size", "origin")

    def __init__(
        self,
        dtype: DType,
        graph: Graph | None,
        recipe: Callable[[], Tensor],
        origin: tuple[Tensor, int] | None = None,
    ) -> None:
        super().__init__(dtype, (), graph, recipe)
        self.origin = origin  # the vector that holds it, and where
        self.is_size = False  # a dimension, or a sum or product of such, and so not negative


@dataclass(frozen=True, eq=False)
class Complex:
    """A complex tensor, which OpenVINO lacks, as two real ones of one shape."""

    real: Tensor
    imag: Tensor

    @property
    def dtype(self) -> DType:
        return DType.c128 if self.real.dtype is DType.f64 else DType.c64

    @property
    def rank(self) -> int:
        return self.real.rank

    @property
    def shape(self) -> list[Value]:
        return self.real.shape

    @property
    def size(self) -> Value:
        return self.real.size
