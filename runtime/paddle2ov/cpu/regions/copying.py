"""Copy a tensor so that neither inference nor the plugin knows its length beforehand."""

from __future__ import annotations

from paddle2ov.builder.operations import Operation
from paddle2ov.builder.tensor import Tensor
from paddle2ov.dtypes import DType

_GATHER, _RANGE = Operation("Gather", 8), Operation("Range", 4)


def gathered_anew(tensor: Tensor, axis: int) -> Tensor:
    size = tensor.shape[axis]
    zero = size // (2 * size + 1)  # which inference cannot tell
    copied: Tensor = _GATHER(tensor, _RANGE(zero, size, 1, output_type=DType.i64), axis)
    return copied
