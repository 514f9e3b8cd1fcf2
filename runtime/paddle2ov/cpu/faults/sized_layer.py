"""A layer that OpenVINO cannot fold stays in the graph as a constant once its sizes are fixed.

Later nodes then overwrite its result, or take it for weights. So one that sizes alone decide, and
that `unfolded_layer.py` therefore cannot compute, reads data.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.kinds import UNFOLDED
from paddle2ov.cpu.survey import Inputs, Survey, is_real, kind, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.varying import make_varying

ROOTS = UNFOLDED


def concerns(inputs: Inputs) -> bool:
    return all(inputs.folds) and set(inputs.kinds) != {"Constant"}


def detour(node: ov.Node, graph: Survey) -> None:
    if not is_real(result := node.output(0)) or not graph.may_fold(result):
        return
    sized = (item for item in node.inputs() if _comes_from_sizes(item.get_source_output(), graph))
    if (first := next(sized, None)) is not None and fires(__name__):
        make_varying(first, graph)


def _comes_from_sizes(start: ov.Output, graph: Survey) -> bool:
    ports, seen = [start], {start}
    for port in ports:
        if (name := kind(port)) == "ShapeOf":
            return True
        earlier = [graph.behind(port)] if name == "Parameter" else operands(port)
        ports += (new := [item for item in earlier if item is not None and item not in seen])
        seen.update(new)
    return False
