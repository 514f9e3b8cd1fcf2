"""With shapes fixed after conversion, a check of sizes fails even in a body that is not run.

Shape inference, constant folding and the plugin's own constants all evaluate it. So its step gets a
0 that none of them can know: an integer drawn from below 1.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.assertions import is_check
from paddle2ov.cpu.edits import constant, make
from paddle2ov.cpu.survey import Survey
from paddle2ov.cpu.switches import fires

ROOTS = ("Slice",)
_STEP = 3


def detour(node: ov.Node, graph: Survey) -> None:
    if len(graph.graphs) == 1 or not is_check(node) or graph.graph_of(node) is graph.model:
        return
    step = node.input_value(_STEP)
    if graph.may_fold(step) and fires(__name__):
        bounds = constant(0, like=step), constant(1, like=step)
        zero = make("RandomUniform", [1], *bounds, output_type="i32", global_seed=1, op_seed=1)
        node.input(_STEP).replace_source_output(make("BitwiseOr", step, zero))
