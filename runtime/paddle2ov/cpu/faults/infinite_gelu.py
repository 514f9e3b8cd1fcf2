"""With AVX-512, GELU turns infinity into NaN, also where it was fused from a written-out one.

That is mended where it can show: a layer that sums many elements spreads an infinity as NaN anyway.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import constant, make, replace, separate
from paddle2ov.cpu.kinds import ALL_PRODUCTS
from paddle2ov.cpu.survey import Survey, kind, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.walks import kind_of_reader, readers_after

ROOTS = ("Erf", "Gelu")
_ENDS = frozenset((*ALL_PRODUCTS, "MVN", "ScaledDotProductAttention", "ShapeOf", "Softmax"))
_LINEAR_FROM = 10


def detour(node: ov.Node, graph: Survey) -> None:
    if (x := node.input_value(0)).get_element_type() != ov.Type.f32:
        return
    result = node.output(0)
    if kind(result) == "Erf":
        is_gate = (reader := graph.only_reader(result)) and reader.get_type_name() == "Add"
        is_scaled = kind(x) in ("Divide", "Multiply")
        if is_gate and is_scaled and _is_seen(result, graph) and fires(__name__):
            separate(node)
    elif _is_seen(result, graph) and _is_bare(node, graph) and fires(__name__):
        is_bent = make("Less", x, constant(_LINEAR_FROM, like=x))
        linear = make("Multiply", make("Add", x, x), constant(0.5, like=x))  # overflows as Paddle's
        replace(result, lambda: make("Select", is_bent, result, linear))


def _is_bare(gelu: ov.Node, graph: Survey) -> bool:
    if gelu.get_attributes()["approximation_mode"].upper() != "ERF":
        return False
    reader = graph.only_reader(gelu.output(0))
    if reader is None or reader.get_type_name() != "Select":
        return True
    return gelu.input_value(0) not in operands(reader.input_value(0))


def _is_seen(start: ov.Output, graph: Survey) -> bool:
    readers = readers_after(start, graph, lambda port: kind(port) not in _ENDS)
    return "Result" in map(kind_of_reader, readers)
