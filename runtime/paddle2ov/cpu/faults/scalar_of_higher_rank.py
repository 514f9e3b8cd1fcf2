"""Many passes take a constant of one element for a scalar, and so drop the axes that it adds."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import make
from paddle2ov.cpu.survey import MOVES, Survey, dims, kind
from paddle2ov.cpu.switches import fires

ROOTS = (
    *("Add", "Divide", "FloorMod", "Maximum", "Minimum", "Mod", "Multiply", "Power"),
    *("SquaredDifference", "Subtract"),
)


def detour(node: ov.Node, graph: Survey) -> None:
    ranks = len(node.get_input_partial_shape(0)), len(node.get_input_partial_shape(1))
    if ranks[0] == ranks[1]:
        return
    lower = ranks.index(min(ranks))
    data, scalar = node.input_value(lower), node.input_value(1 - lower)
    if kind(data) == "Constant" or (not min(ranks) and kind(data) not in MOVES):
        return
    is_single = all(size in (1, None) for size in dims(scalar))
    if is_single and graph.may_fold(scalar) and fires(__name__):
        added = list(range(max(ranks) - min(ranks)))
        node.input(lower).replace_source_output(make("Unsqueeze", data, added))
