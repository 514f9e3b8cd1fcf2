"""A constant factor before a convolution is moved into the weights whenever its shape fits them.

That is right only for one factor, or one for each channel that the image has already.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.kinds import ALL_CONVOLUTIONS
from paddle2ov.cpu.survey import MOVES, Inputs, Survey, dims, kind, may_enlarge
from paddle2ov.cpu.switches import fires

ROOTS = ALL_CONVOLUTIONS
_BEFORE_A_FACTOR = frozenset(
    (*MOVES, "Add", "Concat", "Convert", "Divide", "Multiply", "Negative", "Parameter", "Subtract")
)


def concerns(inputs: Inputs) -> bool:
    return inputs.kinds[0] in _BEFORE_A_FACTOR


def detour(node: ov.Node, graph: Survey) -> None:
    port = node.input_value(0)
    while kind(port := graph.source(port, ["Negative"])) in ("Multiply", "Divide"):
        if not (parts := graph.split(port.get_node())):
            return
        port, factor = parts
        spatial_axes = len(dims(node.input_value(0))) - 2
        varies_in_space = any(size != 1 for size in dims(factor)[-spatial_axes:])
        if varies_in_space or may_enlarge(factor, port):
            if fires(__name__):
                separate(node)
            return
