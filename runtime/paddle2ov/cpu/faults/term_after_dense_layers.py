"""Fused dense layers of a few rows take in arithmetic with another tensor, and kill the process.

They do so if that tensor is computed element-wise, as the negation in a difference is too, and the
reciprocal in a quotient.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.kinds import COMPARISONS, PRODUCTS, UP_TO_A_BARRIER
from paddle2ov.cpu.survey import ELEMENT_WISE, MOVES, Inputs, Survey, dims, kind
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.walks import upstream

ROOTS = PRODUCTS
_TAKEN_IN = UP_TO_A_BARRIER | COMPARISONS | {"Softmax"}
_COMPUTED = _TAKEN_IN | ELEMENT_WISE
_MOST_ROWS = 8


def concerns(inputs: Inputs) -> bool:
    return inputs.result_rank == 2 and len(inputs.varying()) == 1


def detour(node: ov.Node, graph: Survey) -> None:
    if (dims(port := node.output(0))[0] or 0) > _MOST_ROWS:
        return
    while (reader := graph.only_reader(port)) is not None:
        if (name := reader.get_type_name()) not in _TAKEN_IN and not graph.hands_on(reader, port):
            return
        ports = reader.input_values()
        others = [item for item in ports if item != port and not graph.may_fold(item)]
        inverts_the_other = name in ("Divide", "Subtract") and ports[0] == port
        if others and (inverts_the_other or _any_computed(others, graph)):
            if _follows_a_layer(node, graph) and fires(__name__):
                separate(reader, ports.index(port))
            return
        port = reader.output(0)


def _any_computed(ports: list[ov.Output], graph: Survey) -> bool:
    return any(kind(graph.nearest(port, *_COMPUTED)) in _COMPUTED for port in ports)


def _follows_a_layer(node: ov.Node, graph: Survey) -> bool:
    data = [port for port in node.input_values() if not graph.may_fold(port)]
    return any(
        kind(port) in PRODUCTS for x in data for port in upstream(x, _TAKEN_IN | MOVES, graph)
    )
