"""A sum is fused into a convolution before it, and then fails if its other term is broadcast.

That term must fit the convolution's inferred shape, which a dynamic size that turns out to be 1
may not. With a dynamic number of channels, the constants after the sum are also misplaced.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import fence
from paddle2ov.cpu.followers import is_convolved
from paddle2ov.cpu.survey import ELEMENT_WISE, Inputs, Survey, dims
from paddle2ov.cpu.switches import fires
from paddle2ov.program import Dims

ROOTS = ("Add", "Subtract")


def concerns(inputs: Inputs) -> bool:
    return "Constant" not in inputs.kinds and not all(inputs.folds)


def detour(node: ov.Node, graph: Survey) -> None:
    terms = node.input_values()
    sizes = list(map(dims, terms))
    if len(sizes[0]) < 3 or len(sizes[0]) != len(sizes[1]):
        return
    for side in (0, 1):
        is_exposed = _may_be_broadcast(sizes[1 - side], terms[1 - side], terms[side])
        if is_exposed and is_convolved(terms[side], ELEMENT_WISE, graph) and fires(__name__):
            node.input(side).replace_source_output(fence(terms[side]))


def _may_be_broadcast(sizes: Dims, term: ov.Output, convolved: ov.Output) -> bool:
    if None not in sizes or sizes[1] is None:
        return None in sizes
    bounds = (port.get_partial_shape().get_min_shape() for port in (term, convolved))
    return any(
        size is None and least <= 1 < own for size, least, own in zip(sizes, *bounds, strict=True)
    )
