"""Images of one channel and one column are joined wrongly while their channels lie last.

That is how a transposed convolution of dynamic shape leaves them. Without the channel axis they
have no such order.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import make, replace
from paddle2ov.cpu.survey import ELEMENT_WISE, Inputs, Survey, dims, kind
from paddle2ov.cpu.switches import fires

ROOTS = ("Concat",)


def concerns(inputs: Inputs) -> bool:
    return not all(inputs.folds)


def detour(node: ov.Node, graph: Survey) -> None:
    sizes, parts = dims(node.output(0)), node.input_values()
    rank = len(sizes)
    if rank < 4 or sizes[1] != 1 or None not in sizes:
        return
    if node.get_attributes()["axis"] % rank != rank - 1:
        return
    sources = {kind(graph.source(part, ELEMENT_WISE)) for part in parts}
    if "ConvolutionBackpropData" in sources and fires(__name__):
        joined = make("Concat", *(make("Squeeze", part, [1]) for part in parts), axis=-1)
        replace(node.output(0), lambda: make("Unsqueeze", joined, [1]))
