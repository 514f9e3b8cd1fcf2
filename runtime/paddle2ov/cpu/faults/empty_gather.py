"""With fixed shapes, compiling a Gather that has an empty operand divides by zero.

Shapes that are fixed after conversion leave such a one in the graph, so it keeps a dynamic shape.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.survey import Survey, dims
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.varying import dynamic_if_empty

ROOTS = ("Gather",)


def detour(node: ov.Node, graph: Survey) -> None:
    if 0 not in dims(node.output(0)):
        return
    for item in node.inputs()[:2]:
        port = item.get_source_output()
        if 0 in dims(port) and fires(__name__):
            item.replace_source_output(dynamic_if_empty(port, node, graph))
