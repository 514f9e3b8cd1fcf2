"""A Loop that reads only constants and sizes is folded, which throws if its body is dynamic.

The body stays so when shapes are fixed after conversion. One that has no reference kernel is left
to the plugin, which throws on a dynamic result. A condition of dynamic shape prevents both.
"""

from __future__ import annotations

import numpy as np
import openvino as ov

from paddle2ov.cpu.dynamic_bodies import of_dynamic_shape
from paddle2ov.cpu.survey import Inputs, Survey, dims
from paddle2ov.cpu.switches import fires

ROOTS = ("Loop",)
_CONDITION = 1


def concerns(inputs: Inputs) -> bool:
    return all(inputs.folds)


def detour(node: ov.Node, graph: Survey) -> None:
    results = [*node.get_function().outputs, *node.outputs()]
    if any(None in dims(port) for port in results) and fires(__name__):
        node.input(_CONDITION).replace_source_output(of_dynamic_shape(np.array([True]), graph))
