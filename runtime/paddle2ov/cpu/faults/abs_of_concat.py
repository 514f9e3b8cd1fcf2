"""The Abs of a 1-D Concat is moved to its inputs, so the Concat's other readers lose their signs.

So do those of the values that the plugin has cached for sizes.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import Survey, dims, kind
from paddle2ov.cpu.switches import fires

ROOTS = ("Abs",)


def detour(node: ov.Node, graph: Survey) -> None:
    data = node.input_value(0)
    if len(dims(data)) == 1 and kind(graph.nearest(data, "Concat")) == "Concat" and fires(__name__):
        separate(node)
