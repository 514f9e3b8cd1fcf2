"""A Gather of the only item of a batch is skipped before a Transpose and a Reshape.

The Transpose gets one more axis, which is wrong for its other readers, and if the Gather had kept
that axis. The pass leaves a negative axis alone.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import constant
from paddle2ov.cpu.survey import RESHAPES, Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Transpose",)
BESIDE = ("Gather",)


def detour(node: ov.Node, graph: Survey) -> None:
    if kind(item := graph.nearest(node.input_value(0), "Gather")) != "Gather":
        return
    batch, indices, axis = operands(item)
    if not {dims(batch)[0], *dims(indices)} <= {1, None} or not graph.may_fold(indices):
        return
    readers = [reader.get_node().get_type_name() for reader in graph.readers(node.output(0))]
    is_exposed = not RESHAPES.isdisjoint(readers) and (len(readers) > 1 or dims(indices))
    if is_exposed and graph.value(axis) == 0 and fires(__name__):
        item.get_node().input(2).replace_source_output(constant(-len(dims(batch))))
