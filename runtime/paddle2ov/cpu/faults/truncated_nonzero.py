"""Any Convert before a NonZero is dropped, also one that makes zeros: 0.5 to an integer, say."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import Survey, is_real, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("NonZero",)


def detour(node: ov.Node, graph: Survey) -> None:
    port: ov.Output | None = node.input_value(0)
    while port is not None:
        if kind(port) == "Convert" and _makes_zeros(operands(port)[0], port):
            if fires(__name__):
                separate(node)
            return
        port = graph.behind(port, ("Convert",))


def _makes_zeros(before: ov.Output, after: ov.Output) -> bool:
    if after.get_element_type() == ov.Type.boolean:
        return False
    is_narrower = after.get_element_type().bitwidth < before.get_element_type().bitwidth
    return is_narrower or (is_real(before) and not is_real(after))
