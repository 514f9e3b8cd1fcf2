"""A model's inputs and outputs, as users see them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import openvino as ov

from paddle2ov.core.dtypes import BY_OPENVINO_NAME, INT_MAX, DType
from paddle2ov.core.errors import Error
from paddle2ov.core.program import Dims


@dataclass(frozen=True)
class Port:
    name: str
    dtype: DType
    dims: Dims  # None where a dimension is dynamic
    ranges: Mapping[int, tuple[int, int]] = field(default_factory=dict)  # of bounded input axes

    def nearest_size(self, axis: int, size: int) -> int:
        """Return the size that the axis allows which is nearest to this one."""
        least, most = self.ranges.get(axis, (0, INT_MAX))
        fixed = self.dims[axis]
        return min(max(size, least), most) if fixed is None else fixed

    def __str__(self) -> str:
        spelled = {
            axis: f"{least}..{most if most < INT_MAX else ''}"
            for axis, (least, most) in self.ranges.items()
        }
        sizes = (
            spelled.get(axis, "?" if dim is None else str(dim))
            for axis, dim in enumerate(self.dims)
        )
        return f"{self.name}: {self.dtype}[{','.join(sizes)}]"


def ports_of(outputs: Iterable[ov.Output]) -> list[Port]:
    return [_port(output) for output in outputs]


def _port(output: ov.Output) -> Port:
    name = output.any_name if output.names else output.node.friendly_name
    dtype, shape = BY_OPENVINO_NAME.get(output.element_type.get_type_name()), output.partial_shape
    if dtype is None or shape.rank.is_dynamic:
        raise Error(f"{name} has a dtype or a rank that no Paddle model has")
    ranges = {
        axis: (dim.min_length, INT_MAX if dim.max_length < 0 else dim.max_length)
        for axis, dim in enumerate(shape)
        if dim.is_dynamic
        and (dim.min_length or dim.max_length >= 0)
        and not output.node.get_input_size()
    }
    return Port(
        name, dtype, tuple(dim.get_length() if dim.is_static else None for dim in shape), ranges
    )
