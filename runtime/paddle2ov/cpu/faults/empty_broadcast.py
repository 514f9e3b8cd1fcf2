"""Arithmetic after a Broadcast is moved before it, and the result broadcast to the larger sizes.

So an axis of 1 that was to become empty keeps its element: `full([0, 4], 1) * 2` has a row.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.core.program import Dims
from paddle2ov.cpu.edits import barrier, replace
from paddle2ov.cpu.survey import Survey, dims
from paddle2ov.cpu.switches import fires

ROOTS = ("Broadcast",)
_ARITHMETIC = frozenset(
    ("Add", "Divide", "FloorMod", "Maximum", "Minimum", "Mod", "Multiply", "Power", "Subtract")
)


def detour(node: ov.Node, graph: Survey) -> None:
    result, data = node.output(0), tuple(size or 1 for size in dims(node.input_value(0)))
    if None not in (sizes := dims(result)):
        return
    port, reader = result, graph.only_reader(result)
    while reader is not None and reader.get_type_name() not in _ARITHMETIC:
        if reader.get_type_name() == "Result" or graph.behind(reader.output(0)) != port:
            return
        reader = graph.only_reader(port := reader.output(0))
    if reader is None:
        return
    others = [dims(item) for item in reader.input_values() if item != port]
    is_exposed = any(
        size is None and all(_is_single(shape, axis) for shape in (data, *others))
        for axis, size in enumerate(reversed(sizes))
    )
    if others and is_exposed and fires(__name__):
        replace(result, lambda: barrier(result))


def _is_single(sizes: Dims, from_the_end: int) -> bool:
    return from_the_end >= len(sizes) or sizes[-1 - from_the_end] == 1
