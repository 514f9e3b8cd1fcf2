"""Fused attention writes its result over its queries whenever the two have one shape.

With as many heads as tokens that also holds if only one of the two is transposed, and then rows
are overwritten before they are read.
"""

from __future__ import annotations

from collections.abc import Collection

import openvino as ov

from paddle2ov.cpu.edits import fence, replace, separate
from paddle2ov.cpu.followers import fused_after
from paddle2ov.cpu.kinds import SPLITS, UP_TO_A_BARRIER
from paddle2ov.cpu.sized import product_before
from paddle2ov.cpu.survey import MOVES, RESHAPES, Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Softmax",)
_VIEWS = RESHAPES | {"Convert"}


def detour(node: ov.Node, graph: Survey) -> None:
    weighing = _next_after(node.output(0), graph, _VIEWS | UP_TO_A_BARRIER)
    if weighing is None or weighing.get_type_name() != "MatMul":
        return
    result = weighing.output(0)
    if len(sizes := dims(result)) < 3 or 1 in sizes[-3:-1]:
        return
    if sizes[-3] != sizes[-2] and None not in sizes[-3:-1]:
        return
    if (scoring := product_before(node.input_value(0), graph)) is None:
        return
    after = _next_after(result, graph)
    is_result_turned = after is not None and _swaps_heads(after, graph)
    is_query_turned = _swaps_heads(turn := _unscaled(scoring.input_value(0), graph), graph)
    is_exposed = is_result_turned != is_query_turned
    if after is not None and is_result_turned and is_query_turned:
        # Only dynamic sizes, which every transformer has, are worth foretelling what is fused.
        is_exposed = None not in sizes[-3:-1] or _stays_out(after.output(0), graph)
        is_exposed = is_exposed or _stays_scaled(turn, scoring, graph)
    if not (is_exposed and fires(__name__)):
        return
    if is_result_turned:
        replace(result, lambda: fence(result))
    if is_query_turned:
        separate(scoring)


def _stays_out(turned: ov.Output, graph: Survey) -> bool:
    """A Transpose is not fused if it has two readers, or an activation is moved before it.

    It gets a second reader when Reshapes cancel, or one is merged with a shared one before it.
    """
    port = turned
    while (node := graph.only_reader(port)) is not None and _is_a_view(node, port, graph):
        port = node.output(0)
    may_cancel = port.get_partial_shape().compatible(turned.get_partial_shape())
    forks = node is None and (
        may_cancel or any(_is_a_view(x.get_node(), port, graph) for x in graph.readers(port))
    )
    return forks or bool(fused_after(turned, graph))


def _is_a_view(node: ov.Node, port: ov.Output, graph: Survey) -> bool:
    return node.get_type_name() in _VIEWS or graph.hands_on(node, port)


def _stays_scaled(turn: ov.Node, scoring: ov.Node, graph: Survey) -> bool:
    """A scale is moved before all the moves that lead to it, or if one has two readers, none."""
    if (port := turn.output(0)) == scoring.input_value(0):
        return False
    while kind(port) in MOVES and graph.only_reader(port) is not None:
        port = operands(port)[0]
    return kind(port) in MOVES and kind(port) not in SPLITS


def _next_after(
    port: ov.Output, graph: Survey, through: Collection[str] = _VIEWS
) -> ov.Node | None:
    while (node := graph.only_reader(port)) is not None and (
        node.get_type_name() in through or _may_be_idle(node, port, graph)
    ):
        port = node.output(0)
    return node


def _may_be_idle(node: ov.Node, port: ov.Output, graph: Survey) -> bool:
    is_a_move = node.get_type_name() in MOVES and not _swaps_heads(node, graph)
    return is_a_move and graph.hands_on(node, port)


def _unscaled(port: ov.Output, graph: Survey) -> ov.Node:
    """Look behind the arithmetic with scalars, which the plugin moves before a Transpose."""
    while inputs := operands(port):
        node, name = port.get_node(), kind(port)
        is_scaling = name in ("Divide", "Multiply") and _is_a_scalar(inputs[1], graph)
        if not (is_scaling or name == "Convert" or _may_be_idle(node, inputs[0], graph)):
            break
        port = inputs[0]
    return port.get_node()


def _is_a_scalar(port: ov.Output, graph: Survey) -> bool:
    return graph.may_fold(port) and set(dims(port)) <= {1}


def _swaps_heads(node: ov.Node, graph: Survey) -> bool:
    if node.get_type_name() != "Transpose":
        return False
    order = graph.value(node.input_value(1))
    return order is not None and order.tolist() in ([0, 2, 1, 3], [1, 0, 2])
