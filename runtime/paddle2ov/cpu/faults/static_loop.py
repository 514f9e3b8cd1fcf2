"""A Loop of fixed shapes around a body of dynamic ones starts from a stale count or condition.

Its first call may then make no pass, or never end. A condition of dynamic shape makes the plugin
prepare the node on each call.
"""

from __future__ import annotations

import numpy as np
import openvino as ov

from paddle2ov.cpu.edits import make
from paddle2ov.cpu.survey import Survey, dims
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.varying import make_varying

ROOTS = ("Loop",)
_CONDITION, _STOP = 1, 2
_SIZED_BY_DATA = ("If", "Loop", "MulticlassNms", "NonMaxSuppression", "NonZero", "Unique")
_SIZED_BY_CONTROLS = ("Broadcast", "Pad", "Range", "Reshape", "Slice", "Tile", "TopK")


def detour(node: ov.Node, graph: Survey) -> None:
    if dims(node.input_value(_CONDITION)):
        return
    body = node.get_function().get_ordered_ops()
    if any(_stays_dynamic(item, graph) for item in body) and fires(__name__):
        proceeds = make("Slice", np.array([True]), [0], [1], [1])
        make_varying(proceeds.get_node().input(_STOP), graph)
        proceeds.get_node().validate_and_infer_types()
        node.input(_CONDITION).replace_source_output(proceeds)


def _stays_dynamic(node: ov.Node, graph: Survey) -> bool:
    """Tell whether a node has dynamic shapes, or a body that may, whatever the model's inputs."""
    name = node.get_type_name()
    if name in _SIZED_BY_DATA:
        return True
    if name not in _SIZED_BY_CONTROLS or None not in dims(node.output(0)):
        return False
    controls = node.input_values()[name != "Range" :]
    return not all(map(graph.may_fold, controls))
