"""A sum is fused into a convolution before it, and then fails if its other term is broadcast.

That term must fit the convolution's inferred shape, which a dynamic size that turns out to be 1
may not. With a dynamic number of channels, the constants after the sum are also misplaced.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import fence
from paddle2ov.cpu.followers import is_convolved
from paddle2ov.cpu.survey import ELEMENT_WISE, Inputs, Survey
from paddle2ov.cpu.switches import fires

ROOTS = ("Add", "Subtract")


def concerns(inputs: Inputs) -> bool:
    return "Constant" not in inputs.kinds and not all(inputs.folds)


def detour(node: ov.Node, graph: Survey) -> None:
    rank = len(node.get_input_partial_shape(0))
    if rank < 3 or rank != len(node.get_input_partial_shape(1)):
        return
    terms = node.input_values()
    for side in (0, 1):
        is_exposed = _may_be_broadcast(terms[1 - side], terms[side])
        if is_exposed and is_convolved(terms[side], ELEMENT_WISE, graph) and fires(__name__):
            node.input(side).replace_source_output(fence(terms[side]))


def _may_be_broadcast(term: ov.Output, convolved: ov.Output) -> bool:
    sizes, own = term.get_partial_shape(), convolved.get_partial_shape()
    if sizes.is_static or sizes[1].is_dynamic:
        return bool(sizes.is_dynamic)
    return any(
        size.is_dynamic and size.min_length <= 1 < other.min_length
        for size, other in zip(sizes, own, strict=True)
    )
