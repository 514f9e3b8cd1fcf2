"""Find the element-wise nodes that the plugin may fuse into the node before them."""

from __future__ import annotations

from collections.abc import Collection

import openvino as ov

from paddle2ov.cpu.kinds import CONVOLUTIONS
from paddle2ov.cpu.survey import ELEMENT_WISE, MOVES, Survey, dims, kind, operands


def fused_after(port: ov.Output, graph: Survey) -> list[list[ov.Output]]:
    """List the constants of each node in the element-wise chain after a port.

    A node with one constant for all elements is moved up through reshapes first.
    """
    chain, is_beside = [], True
    while (node := graph.only_reader(port)) is not None:
        name = node.get_type_name()
        others = [item for item in node.input_values() if item != port]
        if name in ELEMENT_WISE:
            is_scalar = all(set(dims(item)) <= {1} for item in others)
            is_constant = all(graph.may_fold(item) and None not in dims(item) for item in others)
            if not is_constant or not (is_beside or is_scalar):
                break
            chain.append(others)
        elif name in MOVES and node.input_value(0) == port and node.get_output_size() == 1:
            is_beside = graph.behind(node.output(0)) is not None
        elif name == "Softmax":  # attention, whose heads are never empty, stays fused
            return [ports for ports in chain if any(dims(item) for item in ports)]
        else:
            break
        port = node.output(0)
    return chain


def is_convolved(port: ov.Output, through: Collection[str], graph: Survey) -> bool:
    """Tell whether a port is a convolution's, after nodes of these kinds with constants."""
    while kind(port := graph.source(port)) in through:
        varying = [item for item in operands(port) if not graph.may_fold(item)]
        if len(varying) != 1:
            return False
        port = varying[0]
    return kind(port) in CONVOLUTIONS
