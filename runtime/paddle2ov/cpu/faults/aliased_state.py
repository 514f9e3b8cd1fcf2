"""A Loop hands its states on one after another, each into its parameter's buffer.

So a next state must not be a view of a present one, as in `a, b = a + b, a`. One that is a value
from outside the loop does not compile.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import fence
from paddle2ov.cpu.survey import MOVES, Survey, kind
from paddle2ov.cpu.switches import fires

ROOTS = ("Loop",)
_VIEWS = MOVES | {"Convert"}


def detour(node: ov.Node, graph: Survey) -> None:
    results = node.get_function().get_results()
    for item in node.get_input_descriptions():
        if isinstance(item, ov.op.util.MergedInputDescription):
            result = results[item.body_value_index]
            if _may_be_a_parameter(result.input_value(0), graph) and fires(__name__):
                result.input(0).replace_source_output(fence(result.input_value(0)))


def _may_be_a_parameter(port: ov.Output | None, graph: Survey) -> bool:
    # An If is replaced by one of its bodies once its condition is known.
    while port is not None and kind(port) not in ("If", "Parameter"):
        port = graph.behind(port, _VIEWS)
    return port is not None
