"""The buffer of an If's dynamic result may be resized for a later tensor before it is read.

The plugin resizes nothing beyond a node whose shape depends on data, until that node's turn.
"""

from __future__ import annotations

from paddle2ov.builder.arithmetic import maximum
from paddle2ov.builder.coercion import const
from paddle2ov.builder.nodes import make
from paddle2ov.builder.operations import Operation
from paddle2ov.builder.tensor import Tensor
from paddle2ov.core.dtypes import DType
from paddle2ov.cpu.regions.sizes import dynamic_sizes
from paddle2ov.cpu.switches import fires

_GATHER = Operation("Gather", 8)
_SUBTRACT = Operation("Subtract", 1)


def secured(result: Tensor) -> Tensor:
    if None not in result.dims or not fires(__name__):
        return result
    size = result.shape[axis := result.dims.index(None)]
    # Inference can tell that this is 0 only once all sizes are fixed, however narrow their bounds.
    zero = maximum([_SUBTRACT(item, item) for item in dynamic_sizes(result)])
    bounds = [const(item, DType.i64) for item in (zero, size, 1)]
    [places] = make("Range", 4, bounds, {"output_type": "i64"})  # which is never reversed
    copied: Tensor = _GATHER(result, places, axis)
    return copied
