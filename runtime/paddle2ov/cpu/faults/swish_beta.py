"""`x * sigmoid(x * beta)` is fused into a Swish, which takes only a constant scalar for beta.

The fusion also accepts a computed beta of one element, and equal constants of any shape.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import Survey, dims, kind, may_enlarge, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.walks import users

ROOTS = ("Exp", "Sigmoid")  # the first for `x / (1 + exp(-x * beta))`


def detour(node: ov.Node, graph: Survey) -> None:
    product = graph.source(node.input_value(0), ["Negative"])
    if kind(product) != "Multiply":
        return
    factors = operands(product)
    gated = _gated_by(node, graph)
    for x, beta in (factors, factors[::-1]):
        if graph.source(x) not in gated:
            continue
        if graph.value(beta) is not None:
            is_misread = may_enlarge(beta, x) or (node.get_type_name() == "Exp" and dims(beta))
        else:
            is_misread = node.get_type_name() == "Exp" or set(dims(beta)) <= {1, None}
        if is_misread and fires(__name__):
            separate(node)
            return


def _gated_by(gate: ov.Node, graph: Survey) -> list[ov.Output]:
    """List what is multiplied by a Sigmoid, or divided by a sum with an Exp."""
    readers = users(gate.output(0), graph)
    if gate.get_type_name() == "Exp":
        sums = [node.output(0) for node in readers if node.get_type_name() == "Add"]
        readers = [node for port in sums for node in users(port, graph)]
    return [graph.source(port) for node in readers for port in node.input_values()]
