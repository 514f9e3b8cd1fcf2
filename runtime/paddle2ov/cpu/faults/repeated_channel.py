"""Repeating one channel or one pixel that oneDNN has computed scrambles its elements.

The node takes that result for one with the channels last. A Concat of equal parts becomes one.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import fence, is_fence
from paddle2ov.cpu.kinds import ALL_PRODUCTS
from paddle2ov.cpu.survey import ELEMENT_WISE, Inputs, Survey, fits_any_layout, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Broadcast", "Concat", "Tile")
_OF_ANY_LAYOUT = frozenset(
    (*ALL_PRODUCTS, *ROOTS, "AvgPool", "LRN", "MaxPool", "ScaledDotProductAttention", "Softmax")
)


def concerns(inputs: Inputs) -> bool:
    are_alike = inputs.name != "Concat" or len(set(inputs.kinds)) == 1 < len(inputs.kinds)
    return inputs.ranks[0] in (4, 5) and are_alike


def detour(node: ov.Node, graph: Survey) -> None:
    data, *others = node.input_values()
    copies = others if node.get_type_name() == "Concat" else []
    if not fits_any_layout(data) or any(port != data for port in copies):
        return
    if _may_have_any_layout(data, graph) and fires(__name__):
        fenced = fence(data)
        for index in range(1 + len(copies)):
            node.input(index).replace_source_output(fenced)


def _may_have_any_layout(data: ov.Output, graph: Survey) -> bool:
    """Look behind the element-wise nodes too, which may be fused into a layer."""
    ports = [data]
    for port in ports:
        if graph.may_fold(port) or is_fence(port.get_node()):
            continue
        if (name := kind(port)) in _OF_ANY_LAYOUT:
            return True
        earlier = operands(port) if name in ELEMENT_WISE else [graph.behind(port)]
        ports += [item for item in earlier if item is not None and item not in ports]
    return False
