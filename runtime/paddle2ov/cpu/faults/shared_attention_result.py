"""Fused attention whose result is an output, and a term of a sum too, kills the process."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import barrier, replace
from paddle2ov.cpu.survey import ELEMENT_WISE, Inputs, Survey, kind
from paddle2ov.cpu.switches import fires

ROOTS = ("MatMul", "ScaledDotProductAttention")


def concerns(inputs: Inputs) -> bool:
    return not inputs.folds[0] and not inputs.folds[1]


def detour(node: ov.Node, graph: Survey) -> None:
    result = node.output(0)
    nodes = [item.get_node() for item in graph.readers(result)]
    readers = [*{item.get_instance_id(): item.get_type_name() for item in nodes}.values()]
    if len(readers) - readers.count("ShapeOf") < 2 or ELEMENT_WISE.isdisjoint(readers):
        return
    shares = graph.source(node.input_value(0), ELEMENT_WISE | {"Reshape"})
    if (node.get_type_name() != "MatMul" or kind(shares) == "Softmax") and fires(__name__):
        replace(result, lambda: barrier(result))
