"""Fused attention takes in a Broadcast that its Select reads, and fails on a dynamic one."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.sized import product_before
from paddle2ov.cpu.survey import ELEMENT_WISE, RESHAPES, Survey, dims, kind
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.walks import kind_of_reader, readers_after

ROOTS = ("Select",)
_BEFORE_SOFTMAX = ELEMENT_WISE | RESHAPES


def detour(node: ov.Node, graph: Survey) -> None:
    for index, port in enumerate(node.input_values()):
        is_filled = None in dims(port) and _is_broadcast(port, graph)
        if is_filled and _is_in_attention(node, graph) and fires(__name__):
            separate(node, index)


def _is_broadcast(port: ov.Output | None, graph: Survey) -> bool:
    # The plugin drops a negation of the condition, and moves arithmetic before a Broadcast.
    while port is not None and kind(port) != "Broadcast":
        port = graph.behind(port, ["Convert", "LogicalNot"])
    return port is not None


def _is_in_attention(start: ov.Node, graph: Survey) -> bool:
    if product_before(start.output(0), graph) is None:
        return False
    readers = readers_after(start.output(0), graph, lambda port: kind(port) in _BEFORE_SOFTMAX)
    return "Softmax" in map(kind_of_reader, readers)
