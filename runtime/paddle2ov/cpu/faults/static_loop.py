"""A Loop of fixed shapes around a body of dynamic ones starts from a stale count or condition.

Its first call may then make no pass, or never end. A condition of dynamic shape makes the plugin
prepare the node on each call.
"""

from __future__ import annotations

import numpy as np
import openvino as ov

from paddle2ov.cpu.dynamic_bodies import of_dynamic_shape, stays_dynamic
from paddle2ov.cpu.survey import Survey, dims
from paddle2ov.cpu.switches import fires

ROOTS = ("Loop",)
_CONDITION = 1


def detour(node: ov.Node, graph: Survey) -> None:
    if dims(node.input_value(_CONDITION)):
        return
    if stays_dynamic(node, graph) and fires(__name__):
        node.input(_CONDITION).replace_source_output(of_dynamic_shape(np.array([True]), graph))
