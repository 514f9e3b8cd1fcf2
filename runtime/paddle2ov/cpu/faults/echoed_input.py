"""When all nodes between an input and an output are removed, the output reads freed memory."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import fence, replace
from paddle2ov.cpu.survey import Survey, kind
from paddle2ov.cpu.switches import fires

ROOTS = ("Result",)


def detour(node: ov.Node, graph: Survey) -> None:
    port = node.input_value(0)
    if kind(port) == "Parameter" or graph.graph_of(node) is not graph.model:
        return
    source = graph.source(port)
    is_same_type = source.get_element_type() == port.get_element_type()
    if kind(source) == "Parameter" and is_same_type and fires(__name__):
        replace(port, lambda: fence(port))
