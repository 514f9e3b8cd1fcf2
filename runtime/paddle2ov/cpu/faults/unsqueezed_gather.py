"""A Gather of constant indices along an axis that an Unsqueeze just added is dropped with it.

That is right for one 0-D index only: others repeat the data, or at least keep axes. Under static
shapes the Unsqueeze has become a Reshape by then.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Gather",)


def detour(node: ov.Node, graph: Survey) -> None:
    data, indices, axis = node.input_values()
    sizes = dims(data)
    if 1 not in sizes or None not in sizes or dims(indices) == ():
        return
    earlier: ov.Output | None = data
    while earlier is not None and kind(earlier) != "Unsqueeze":
        earlier = graph.behind(earlier)
    if earlier is None or not graph.may_fold(indices):
        return
    added, along = graph.value(operands(earlier)[1]), graph.value(axis)
    if added is not None and along is not None and along % len(sizes) not in added % len(sizes):
        return
    if fires(__name__):
        separate(node)
