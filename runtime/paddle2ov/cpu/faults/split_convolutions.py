"""Convolutions of a Split's parts, joined again, are fused into one grouped convolution.

The fusion assumes that every part is used once, in order, and that the channels are joined.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import Inputs, Survey, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Concat",)
_SPLITS = ("Split", "VariadicSplit")


def concerns(inputs: Inputs) -> bool:
    return not any(inputs.folds)


def detour(node: ov.Node, graph: Survey) -> None:
    rank = len(node.get_output_partial_shape(0))
    if rank < 3:
        return
    parts = []
    for port in node.input_values():
        if kind(port := graph.source(port)) != "Convolution":
            return
        data = graph.nearest(operands(port)[0], "Pad", *_SPLITS)
        # A Pad is fused into the convolution first.
        parts.append(graph.nearest(operands(data)[0], *_SPLITS) if kind(data) == "Pad" else data)
    split = parts[0].get_node()
    if kind(parts[0]) not in _SPLITS:
        return
    if any(part.get_node() is not split for part in parts):
        return
    is_grouped = parts == split.outputs() and node.get_attributes()["axis"] % rank == 1
    if not is_grouped and fires(__name__):
        separate(node)
