"""An Unsqueeze is moved behind a reduction with its negative axes, which then mean other ones."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import constant
from paddle2ov.cpu.survey import REDUCTIONS, Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = REDUCTIONS


def detour(node: ov.Node, graph: Survey) -> None:
    if kind(lifted := graph.nearest(node.input_value(0), "Unsqueeze")) != "Unsqueeze":
        return
    axes = graph.value(operands(lifted)[1])
    if axes is None or (axes >= 0).all() or node.get_attributes()["keep_dims"]:
        return
    if fires(__name__):
        lifted.get_node().input(1).replace_source_output(constant(axes % len(dims(lifted))))
