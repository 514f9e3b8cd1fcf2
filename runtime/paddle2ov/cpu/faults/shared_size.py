"""A size that is fixed after conversion becomes one constant of both a body and the graph around.

Converting its dtype then writes to a comparison in the body that has been freed. So the body
gets a copy.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import fence, is_fence
from paddle2ov.cpu.kinds import COMPARISONS
from paddle2ov.cpu.survey import Survey, bodies, kind
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.walks import kind_of_reader

ROOTS = ("If", "Loop")


def detour(node: ov.Node, graph: Survey) -> None:
    for body, descriptions in bodies(node):
        parameters = body.get_parameters()
        for item in descriptions:
            inner = parameters[item.body_parameter_index].output(0)
            if inner.get_element_type() != ov.Type.i64 or not graph.may_fold(inner):
                continue
            size = node.input_value(item.input_index)
            is_own = kind(size) == "Constant" or is_fence(size.get_node())
            is_compared = not COMPARISONS.isdisjoint(map(kind_of_reader, graph.readers(inner)))
            if is_compared and not is_own and fires(__name__):
                node.input(item.input_index).replace_source_output(fence(size))
