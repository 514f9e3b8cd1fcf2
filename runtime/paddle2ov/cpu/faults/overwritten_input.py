"""After a call on an empty tensor, a node that works in place overwrites the caller's input.

It still seems to have nothing to do when the plugin decides whether to copy that input: a scatter
behind a view, and a fused rotary embedding also by its tables. Later calls copy their input to the
same place, which the caller may have freed.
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
        if _views_from_an_input(data, graph) and fires(__name__):
            separate(node)
        return
    while kind(data) in _NEGATING:
        data = min(operands(data), key=graph.may_fold)
    if kind(data) not in _PARTS:
        return
    if _views_from_an_input(whole := operands(data)[0], graph) is not None and fires(__name__):
        replace(whole, lambda: barrier(whole))


def _views_from_an_input(view: ov.Output, graph: Survey) -> int | None:
    """Count them, if only such lead to a dynamic tensor."""
    if None not in dims(view):
        return None
    port, count = view, 0
    while (name := kind(port)) != "Parameter":
        if name in _PARTS or is_view(port):
            port, count = operands(port)[0], count + 1
        elif (earlier := graph.behind(port)) is not None:
            port = earlier
        else:
            return None
    return count
