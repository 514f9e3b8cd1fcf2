"""Fused attention takes in a Mish between or after its products, and has no code for it."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import barrier, replace, separate
from paddle2ov.cpu.survey import ELEMENT_WISE, RESHAPES, Survey, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Mish", "SoftPlus")  # the second for `x * tanh(softplus(x))`
_TAKEN_IN = (ELEMENT_WISE | RESHAPES) - {"PRelu"}


def detour(node: ov.Node, graph: Survey) -> None:
    result = node.output(0)
    if node.get_type_name() == "SoftPlus" and "Tanh" not in _readers(result, graph):
        return
    if _follows_softmax(node.input_value(0), graph, products=1):
        if fires(__name__):
            separate(node)
    elif _leads_to_softmax(result, graph) and fires(__name__):
        replace(result, lambda: barrier(result))


def _readers(port: ov.Output, graph: Survey) -> list[str]:
    return [reader.get_node().get_type_name() for reader in graph.readers(port)]


def _follows_softmax(start: ov.Output, graph: Survey, products: int) -> bool:
    ports = [start]
    for port in ports:
        if kind(port) == "Softmax":
            return True
        if kind(port) in _TAKEN_IN:
            ports += [item for item in operands(port) if item not in ports]
        elif kind(port) == "MatMul" and products and _follows_softmax(operands(port)[0], graph, 0):
            return True
    return False


def _leads_to_softmax(start: ov.Output, graph: Survey) -> bool:
    ports = [start]
    for port in ports:
        for reader in graph.readers(port):
            name = (node := reader.get_node()).get_type_name()
            if name == "Softmax" and graph.product_before(port):
                return True
            if name in _TAKEN_IN and node.output(0) not in ports:
                ports.append(node.output(0))
    return False
