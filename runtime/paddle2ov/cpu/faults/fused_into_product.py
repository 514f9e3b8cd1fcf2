"""Element-wise nodes are fused into a product of dynamic shape, which then may not run.

It fails when the summed axis is empty, and does not compile if a constant has a value for each
of a dynamic number of columns.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import fence, replace
from paddle2ov.cpu.survey import ELEMENT_WISE, MOVES, Survey, dims
from paddle2ov.cpu.switches import fires

ROOTS = ("Einsum", "MatMul")


def detour(node: ov.Node, graph: Survey) -> None:
    product = node.output(0)
    if node.get_input_size() != 2 or None not in dims(node.input_value(1)):
        if not (node.get_input_size() == 2 and 0 in dims(node.input_value(1))):
            return
    may_be_empty, has_any_width = _sums_nothing(node), dims(product)[-1:] == (None,)
    for follower, constants in _fused_after(product, graph):
        by_column = any(dims(port)[-1:] not in ((), (1,)) for port in constants)
        if may_be_empty or (has_any_width and by_column and follower is not None):
            if fires(__name__):
                replace(product, lambda: fence(product))
            return


def _sums_nothing(node: ov.Node) -> bool:
    left, right = map(dims, node.input_values())
    if node.get_type_name() == "Einsum":
        return None in left or 0 in left
    turned = node.get_attributes()
    lengths = (
        left[-2 if turned["transpose_a"] and len(left) > 1 else -1],
        right[-1 if turned["transpose_b"] or len(right) == 1 else -2],
    )
    return not any(lengths)


def _fused_after(port: ov.Output, graph: Survey) -> list[tuple[ov.Node, list[ov.Output]]]:
    """List the chain of element-wise nodes after a port, with their constants.

    Those with one constant for all elements are moved up through reshapes first.
    """
    chain, is_moved = [], False
    while len(readers := _value_readers(port, graph)) == 1:
        node = readers[0]
        name = node.get_type_name()
        others = [item for item in node.input_values() if item != port]
        if name in MOVES and node.input_value(0) == port and node.get_output_size() == 1:
            is_moved = True
        elif name in ELEMENT_WISE and all(map(graph.may_fold, others)):
            if is_moved and any(set(dims(item)) - {1} for item in others):
                if graph.source(port) == port:
                    break
            chain.append((node, others))
        else:
            break
        port = node.output(0)
    return chain


def _value_readers(port: ov.Output, graph: Survey) -> list[ov.Node]:
    nodes = [item.get_node() for item in graph.readers(port)]
    return [node for node in nodes if node.get_type_name() != "ShapeOf"]
