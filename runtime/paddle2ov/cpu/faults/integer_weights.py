"""Weights stored as integers and scaled are taken for compressed ones, and stay so at run time.

Their scales are then laid along the axis that the kernel expects, whichever they have, and a
product rounds its other operand to 8 bits too.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import barrier, replace
from paddle2ov.cpu.kinds import ALL_CONVOLUTIONS, PRODUCTS
from paddle2ov.cpu.survey import MOVES, Survey, is_real, kind
from paddle2ov.cpu.switches import fires

ROOTS = ("Convert",)
_BYTES = (ov.Type.i8, ov.Type.u8)
_DECOMPRESSING = frozenset((*MOVES, "Add", "Convert", "Divide", "Multiply", "Subtract"))


def detour(node: ov.Node, graph: Survey) -> None:
    stored, port = node.input_value(0), node.output(0)
    if stored.get_element_type() not in _BYTES or not is_real(port) or not graph.may_fold(stored):
        return
    # With the `int8` option, FakeQuantize makes the bytes on purpose.
    if kind(graph.source(stored, ["Convert"])) == "FakeQuantize":
        return
    if _is_read_as_weights(port, graph) and fires(__name__):
        replace(port, lambda: barrier(port))


def _is_read_as_weights(port: ov.Output, graph: Survey) -> bool:
    for reader in graph.readers(port):
        node = reader.get_node()
        name = node.get_type_name()
        if name in (*ALL_CONVOLUTIONS, *PRODUCTS, "Gather", "If", "Loop"):
            return True
        is_on_the_way = name in _DECOMPRESSING and graph.may_fold(node.output(0))
        if is_on_the_way and any(_is_read_as_weights(item, graph) for item in node.outputs()):
            return True
    return False
