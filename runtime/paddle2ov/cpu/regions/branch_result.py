"""The buffer of an If's dynamic result may be resized for a later tensor before it is read.

The plugin resizes nothing beyond a node whose shape depends on data, until that node's turn.
"""

from __future__ import annotations

from paddle2ov.builder.tensor import Tensor
from paddle2ov.cpu.regions.copying import gathered_anew
from paddle2ov.cpu.switches import fires


def secured(result: Tensor) -> Tensor:
    if None not in result.dims or not fires(__name__):
        return result
    return gathered_anew(result, result.dims.index(None))
