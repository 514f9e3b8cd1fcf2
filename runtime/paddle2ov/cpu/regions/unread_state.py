"""A Loop mixes up its states when nothing reads a result of dynamic shape."""

from __future__ import annotations

from paddle2ov.builder.arithmetic import minimum
from paddle2ov.builder.coercion import const
from paddle2ov.builder.operations import Operation
from paddle2ov.builder.tensor import Tensor
from paddle2ov.core.dtypes import DType
from paddle2ov.cpu.regions.sizes import dynamic_sizes
from paddle2ov.cpu.switches import fires

_SELECT = Operation("Select", 1)


def all_read(results: list[Tensor]) -> list[Tensor]:
    """Make each result depend on all that have dynamic shapes."""
    sizes = [size for tensor in results for size in dynamic_sizes(tensor)]
    if not sizes or len(results) == 1 or not fires(__name__):
        return results
    always = const(minimum(sizes), DType.i64) >= 0
    return [_SELECT(always, tensor, False) for tensor in results]
