"""A OneHot of a 0-D index does not compile unless its depth is a constant."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import make, replace
from paddle2ov.cpu.survey import Survey, dims
from paddle2ov.cpu.switches import fires

ROOTS = ("OneHot",)


def detour(node: ov.Node, graph: Survey) -> None:
    index, depth, *values = node.input_values()
    if dims(index) == () and graph.value(depth) is None and fires(__name__):
        row = make("OneHot", make("Unsqueeze", index, [0]), depth, *values, axis=-1)
        replace(node.output(0), lambda: make("Squeeze", row, [0]))
