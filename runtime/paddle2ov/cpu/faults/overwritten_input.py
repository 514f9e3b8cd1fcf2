"""After a call on an empty tensor, a node that works in place overwrites the caller's input.

Behind a view, it still seems to have nothing to do when the plugin decides whether to copy that
input. Scatters and fused rotary embeddings work in place.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import barrier, replace, separate
from paddle2ov.cpu.kinds import SCATTERS, SPLITS
from paddle2ov.cpu.survey import MOVES, RESHAPES, Inputs, Survey, dims, is_view, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Concat", *SCATTERS)
_PARTS = (*SPLITS, "Slice")  # slices that cover a tensor become a split
_NEGATING = RESHAPES | {"Multiply", "Negative"}


def concerns(inputs: Inputs) -> bool:
    if inputs.name != "Concat":
        return not inputs.folds[0]
    is_pair = len(inputs.kinds) == 2 and inputs.result_rank >= 3 and not any(inputs.folds)
    return is_pair and inputs.kinds[0] in _NEGATING and inputs.kinds[1] in MOVES


def detour(node: ov.Node, graph: Survey) -> None:
    if graph.graph_of(node) is not graph.model:
        return
    data = node.input_value(0)
    if node.get_type_name() != "Concat":
        if _is_a_view_of_an_input(data, graph) and fires(__name__):
            separate(node)
        return
    while kind(data) in _NEGATING:
        data = min(operands(data), key=graph.may_fold)
    if kind(data) not in _PARTS:
        return
    if _is_a_view_of_an_input(whole := operands(data)[0], graph) and fires(__name__):
        replace(whole, lambda: barrier(whole))


def _is_a_view_of_an_input(view: ov.Output, graph: Survey) -> bool:
    if None not in dims(view):
        return False
    port, has_moved = view, False
    while (name := kind(port)) != "Parameter":
        if name in _PARTS or is_view(port):
            port, has_moved = operands(port)[0], True
        elif (earlier := graph.behind(port)) is not None:
            port = earlier
        else:
            return False
    return has_moved
