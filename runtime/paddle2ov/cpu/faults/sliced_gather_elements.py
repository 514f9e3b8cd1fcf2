"""A Slice from 0 before a GatherElements is dropped, whichever axis it cuts.

Then the other axes no longer fit the indices, and negative indices count from the wrong end.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import Survey, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("GatherElements",)


def detour(node: ov.Node, graph: Survey) -> None:
    port: ov.Output | None = node.input_value(0)
    while port is not None:
        if kind(port) == "Slice" and _may_start_at_zero(port, graph):
            if fires(__name__):
                separate(node)
            return
        port = graph.behind(port)


def _may_start_at_zero(port: ov.Output, graph: Survey) -> bool:
    starts = graph.source(operands(port)[1])
    values = graph.value(starts)
    return graph.may_fold(starts) if values is None else not values.any()
