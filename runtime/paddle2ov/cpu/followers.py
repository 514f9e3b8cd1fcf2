"""Find the element-wise nodes that the plugin may fuse into the node before them."""

from __future__ import annotations

from collections.abc import Collection

import openvino as ov

from paddle2ov.cpu.kinds import CONVOLUTIONS
from paddle2ov.cpu.survey import ELEMENT_WISE, MOVES, Survey, dims, kind, operands

_LONGEST_FORMULA = 10  # nodes


def _formula_on(port: ov.Output, graph: Survey) -> list[ov.Node]:
    """List the nodes of a written-out function that reads a port several times, the result last.

    A pass may make one activation of them, which is then fused like any other.
    """
    inside: list[ov.Output] = [port]
    waiting: list[ov.Node] = []
    while len(inside) <= _LONGEST_FORMULA:
        for node in (reader.get_node() for reader in graph.readers(inside[-1])):
            if (name := node.get_type_name()) != "ShapeOf" and node not in waiting:
                if name not in ELEMENT_WISE:
                    return []
                waiting.append(node)
        ready = [
            node
            for node in waiting
            if all(item in inside or graph.may_fold(item) for item in node.input_values())
        ]
        if not ready:
            return []
        waiting.remove(ready[0])
        inside.append(ready[0].output(0))
        if not waiting:
            return [item.get_node() for item in inside[1:]] if len(inside) > 2 else []
    return []


def fused_after(port: ov.Output, graph: Survey) -> list[list[ov.Output]]:
    """List the constants of each node in the element-wise chain after a port.

    A node with one constant for all elements is moved up through reshapes first.
    """
    chain, is_beside = [], True
    while nodes := _next_step(port, graph):
        name = (node := nodes[-1]).get_type_name()
        inside = [port, *(step.output(0) for step in nodes)]
        others = [item for step in nodes for item in step.input_values() if item not in inside]
        if name in ELEMENT_WISE:
            is_scalar = all(set(dims(item)) <= {1} for item in others)
            is_constant = all(graph.may_fold(item) and None not in dims(item) for item in others)
            if not is_constant or not (is_beside or is_scalar):
                break
            chain.append(others)
        elif name in MOVES and node.input_value(0) == port and node.get_output_size() == 1:
            is_beside = graph.behind(node.output(0)) is not None
        elif repeats(node):
            is_beside = node.get_input_size() == 1
        elif name == "Softmax":  # attention stays fused, unless `no_features` objects
            return [ports for ports in chain if any(dims(item) for item in ports)]
        else:
            break
        port = node.output(0)
    return chain


def _next_step(port: ov.Output, graph: Survey) -> list[ov.Node]:
    if (node := graph.only_reader(port)) is not None:
        return [node]
    nodes = {reader.get_node() for reader in graph.readers(port)}
    return list(nodes) if len(nodes) == 1 and repeats(*nodes) else _formula_on(port, graph)


def repeats(node: ov.Node) -> bool:
    """Tell whether a node joins copies of one tensor, and so may become a Broadcast."""
    return node.get_type_name() == "Concat" and len(set(node.input_values())) == 1


def convolution_before(port: ov.Output, through: Collection[str], graph: Survey) -> ov.Node | None:
    """Find the convolution whose result a port is, after nodes of these kinds with constants."""
    while kind(port := graph.source(port)) in through:
        varying = [item for item in operands(port) if not graph.may_fold(item)]
        if len(varying) != 1:
            return None
        port = varying[0]
    return port.get_node() if kind(port) in CONVOLUTIONS else None
