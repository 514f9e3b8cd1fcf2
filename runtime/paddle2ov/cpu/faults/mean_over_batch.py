"""A mean over the batch and the rows of an image in blocked layout is right only on the first call.

A sum is right, and means in a row are merged, so each mean over the batch becomes a sum.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import make, replace
from paddle2ov.cpu.survey import Survey, dims, is_real
from paddle2ov.cpu.switches import fires

ROOTS = ("ReduceMean",)


def detour(node: ov.Node, graph: Survey) -> None:
    data, axes = node.input_values()
    sizes, given = dims(data), graph.value(axes)
    if len(sizes) not in (4, 5) or sizes[0] == 1 or given is None or not is_real(data):
        return
    reduced = sorted({int(axis) % len(sizes) for axis in given.flat})
    if reduced[:1] != [0] or 1 in reduced or not fires(__name__):
        return
    total = make("ReduceSum", data, axes, **node.get_attributes())
    lengths = make("Gather", make("ShapeOf", data, output_type="i64"), reduced, 0)
    dtype = data.get_element_type().get_type_name()
    count = make(
        "ReduceProd", make("Convert", lengths, destination_type="f32"), [0], keep_dims=False
    )
    count = count if dtype == "f32" else make("Convert", count, destination_type=dtype)
    replace(node.output(0), lambda: make("Divide", total, count))
