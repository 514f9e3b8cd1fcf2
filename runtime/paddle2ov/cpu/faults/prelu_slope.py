"""A written-out `relu(x) - slope * relu(-x)` is fused into a PRelu, whatever the slope's shape.

PRelu lays a vector of slopes along axis 1, not the last, and never lets slopes enlarge `x`.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import Survey, dims, kind
from paddle2ov.cpu.switches import fires

ROOTS = ("Multiply",)


def detour(node: ov.Node, graph: Survey) -> None:
    if not (parts := graph.split(node)):
        return
    data, slope = parts
    if dims(slope) == () or not _is_negative_part(data, graph):
        return
    sizes, slopes = dims(data), dims(slope)
    along_another_axis = len(slopes) == 1 and slopes != (1,) and len(sizes) > 2
    enlarges = len(slopes) > len(sizes) or any(
        count not in (1, size) or count is None
        for count, size in zip(reversed(slopes), reversed(sizes), strict=False)
    )
    if (along_another_axis or enlarges) and fires(__name__):
        separate(node, node.input_values().index(data))


def _is_negative_part(port: ov.Output, graph: Survey) -> bool:
    """Recognize `relu(-x)` and `x - abs(x)`, perhaps scaled."""
    port = _unscaled(port, graph)
    node = port.get_node()
    if kind(port) == "Relu":
        inner = graph.source(node.input_value(0))
        return bool(_unscaled(inner, graph) != inner)
    return kind(port) in ("Add", "Subtract") and any(
        kind(_unscaled(item, graph)) == "Abs" for item in node.input_values()
    )


def _unscaled(port: ov.Output, graph: Survey) -> ov.Output:
    while kind(port := graph.source(port)) in ("Multiply", "Divide", "Negative"):
        node = port.get_node()
        if kind(port) == "Negative":
            port = node.input_value(0)
        elif parts := graph.split(node):
            port = parts[0]
        else:
            break
    return port
