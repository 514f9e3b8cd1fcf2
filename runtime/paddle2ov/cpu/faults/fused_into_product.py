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
    if node.get_input_size() != 2 or all(dims(node.input_value(1))):
        return
    product = node.output(0)
    if not (followers := _fused_after(product, graph)):
        return
    by_column = any(dims(port)[-1:] not in ((), (1,)) for ports in followers for port in ports)
    has_any_width = dims(product)[-1:] == (None,)
    if (_sums_nothing(node) or (has_any_width and by_column)) and fires(__name__):
        replace(product, lambda: fence(product))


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


def _fused_after(port: ov.Output, graph: Survey) -> list[list[ov.Output]]:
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
