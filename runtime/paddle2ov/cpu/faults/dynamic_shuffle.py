"""The search for a channel shuffle throws if a Reshape of an image has a dynamic second axis.

It looks at Reshape, Transpose, Reshape, from a tensor of rank 4 whose batch alone is dynamic.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import make, separate
from paddle2ov.cpu.survey import Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Transpose",)
_PARTING = ("Reshape", "Unsqueeze")


def detour(node: ov.Node, graph: Survey) -> None:
    sizes = dims(node.input_value(0))
    if len(sizes) not in (4, 5) or sizes[1] is not None:
        return
    if kind(parted := graph.nearest(node.input_value(0), *_PARTING)) not in _PARTING:
        return
    image, pattern = operands(parted)
    if len(dims(image)) != 4 or dims(image)[0] is not None or not graph.may_fold(pattern):
        return
    # Where the batch stays first, it cancels out of the second size once the others are fixed.
    if (sizes[0] is not None or None not in dims(image)[1:]) and fires(__name__):
        if kind(parted) == "Unsqueeze":
            separate(node)
        else:
            parted.get_node().input(0).replace_source_output(make("Unsqueeze", image, [4]))
