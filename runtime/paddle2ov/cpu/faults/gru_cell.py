"""Anything shaped like a GRU cell on `concat(x, h)` is fused into one.

The fusion checks neither the `1 - z`, nor that x and h recur, and fails on a bias that is a
vector. Since hardly any cell is in the one form that it gets right, none is left to it.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import Survey, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Split",)


def detour(node: ov.Node, graph: Survey) -> None:
    if node.get_output_size() != 2:
        return
    if kind(gates := graph.source(node.input_value(0))) not in ("Relu", "Sigmoid", "Tanh"):
        return
    total = graph.source(operands(gates)[0])
    terms = map(graph.source, operands(total)) if kind(total) == "Add" else [total]
    products = [port for port in terms if kind(port) == "MatMul"]
    is_joint = any(kind(graph.source(operands(port)[0])) == "Concat" for port in products)
    if is_joint and fires(__name__):
        separate(node)
