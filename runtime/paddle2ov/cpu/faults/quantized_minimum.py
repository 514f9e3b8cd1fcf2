"""A FakeQuantize is fused into a ReduceMin before it, which then gives wrong bytes."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import fence, replace
from paddle2ov.cpu.survey import ELEMENT_WISE, Survey
from paddle2ov.cpu.switches import fires

ROOTS = ("ReduceMin",)


def detour(node: ov.Node, graph: Survey) -> None:
    port = least = node.output(0)
    while (reader := graph.only_reader(port)) and reader.get_type_name() in ELEMENT_WISE:
        if reader.get_type_name() == "FakeQuantize":
            if fires(__name__):
                replace(least, lambda: fence(least))
            return
        port = reader.output(0)
