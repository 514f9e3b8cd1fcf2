"""An If of fixed shapes around a body of dynamic ones lets tensors before it be lost.

The plugin counts on a pause at the body's dynamic nodes, and yet sizes the nodes behind the If
along with those before it. A condition of dynamic shape makes it pause.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.dynamic_bodies import of_dynamic_shape, stays_dynamic
from paddle2ov.cpu.edits import make
from paddle2ov.cpu.survey import Survey, dims
from paddle2ov.cpu.switches import fires

ROOTS = ("If",)


def detour(node: ov.Node, graph: Survey) -> None:
    if any(None in dims(port) for port in (*node.input_values(), *node.outputs())):
        return
    if stays_dynamic(node, graph) and fires(__name__):
        condition = make("Reshape", node.input_value(0), [1], special_zero=False)
        node.input(0).replace_source_output(of_dynamic_shape(condition, graph))
