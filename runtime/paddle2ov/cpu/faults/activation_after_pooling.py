"""Activations after a convolution and a MaxPool are moved before the pooling.

That is right only for those that never fall, which Swish, GELU and their like do.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import fence, is_fence, replace
from paddle2ov.cpu.followers import convolution_before
from paddle2ov.cpu.survey import AFFINE, ELEMENT_WISE, Survey, dims
from paddle2ov.cpu.switches import fires

ROOTS = ("MaxPool",)
_FALLING = frozenset(("Abs", "Gelu", "HSwish", "Mish", "Swish"))


def detour(node: ov.Node, graph: Survey) -> None:
    pooled = node.output(0)
    convolution = convolution_before(node.input_value(0), AFFINE, graph)  # with no activation yet
    if convolution and _may_fall(pooled, graph) and fires(__name__):
        replace(pooled, lambda: fence(pooled))


def _may_fall(pooled: ov.Output, graph: Survey) -> bool:
    """Follow the functions of one value. Two that meet may be a written-out activation."""
    reached = [pooled]
    for port in reached:
        for reader in graph.readers(port):
            name = (node := reader.get_node()).get_type_name()
            others = [item for item in node.input_values() if item != port]
            if name not in ELEMENT_WISE or is_fence(node):
                continue
            if name in _FALLING or _has_negative_slope(node, graph):
                return True
            if name != "Select" and any(item in reached for item in others):
                return True
            if all(graph.may_fold(item) and set(dims(item)) <= {1} for item in others):
                reached.append(node.output(0))
    return False


def _has_negative_slope(node: ov.Node, graph: Survey) -> bool:
    if node.get_type_name() == "PRelu":
        slope = graph.value(node.input_value(1))
        return slope is None or bool((slope < 0).all())
    return node.get_type_name() == "Elu" and bool(node.get_attributes()["alpha"] < 0)
