"""A Pad before a transposed convolution is taken off its padding, as if the stride were 1."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.kinds import TRANSPOSED_CONVOLUTIONS
from paddle2ov.cpu.survey import Survey, kind
from paddle2ov.cpu.switches import fires

ROOTS = TRANSPOSED_CONVOLUTIONS


def detour(node: ov.Node, graph: Survey) -> None:
    if kind(graph.nearest(node.input_value(0), "Pad")) != "Pad":
        return
    attributes = node.get_attributes()
    is_cropped = any(attributes["pads_begin"]) or any(attributes["pads_end"])
    if is_cropped and max(attributes["strides"]) > 1 and fires(__name__):
        separate(node)
