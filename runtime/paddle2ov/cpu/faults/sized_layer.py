"""A layer on a grid that sizes alone decide has the faults of data, and those of constants.

If OpenVINO cannot fold it, it stays as a constant once the sizes are fixed, which later nodes
overwrite or take for weights. So such a layer gets data. For another, the detours are asked again
as if it did.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.kinds import UNFOLDED
from paddle2ov.cpu.survey import Inputs, Survey, is_real, kind, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.varying import make_varying

ROOTS = (*UNFOLDED, "MVN", "MatMul", "MaxPool", "ScaledDotProductAttention", "Softmax")


def concerns(inputs: Inputs) -> bool:
    return all(inputs.folds) and set(inputs.kinds) != {"Constant"}


def detour(node: ov.Node, graph: Survey) -> None:
    if not is_real(result := node.output(0)) or not graph.may_fold(result):
        return
    sized = [item for item in node.inputs() if _comes_from_sizes(item.get_source_output(), graph)]
    if sized and fires(__name__):
        if node.get_type_name() in UNFOLDED:
            make_varying(sized[0], graph)
        else:
            graph.grids.update(item.get_source_output().get_node() for item in sized)


def _comes_from_sizes(start: ov.Output, graph: Survey) -> bool:
    ports, seen = [start], {start}
    for port in ports:
        if (name := kind(port)) == "ShapeOf":
            return True
        earlier = [graph.behind(port)] if name == "Parameter" else operands(port)
        ports += (new := [item for item in earlier if item is not None and item not in seen])
        seen.update(new)
    return False
