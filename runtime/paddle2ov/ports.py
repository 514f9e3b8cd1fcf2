"""A model's inputs and outputs, as users see them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import openvino as ov

from paddle2ov.dtypes import BY_OPENVINO_NAME, DType
from paddle2ov.errors import Error
from paddle2ov.program import Dims, describe


@dataclass(frozen=True)
class Port:
    name: str
    dtype: DType
    dims: Dims  # None where a dimension is dynamic

    def __str__(self) -> str:
        return f"{self.name}: {describe(self.dtype, self.dims)}"


def ports_of(outputs: Iterable[ov.Output]) -> list[Port]:
    return [_port(output) for output in outputs]


def _port(output: ov.Output) -> Port:
    name = output.any_name if output.names else output.node.friendly_name
    dtype, shape = BY_OPENVINO_NAME.get(output.element_type.get_type_name()), output.partial_shape
    if dtype is None or shape.rank.is_dynamic:
        raise Error(f"{name} has a dtype or a rank that no Paddle model has")
    return Port(name, dtype, tuple(dim.get_length() if dim.is_static else None for dim in shape))
