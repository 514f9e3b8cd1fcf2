"""A reduction that drops the axes of an image in blocked layout damages the heap if one is empty.

One that keeps them does not.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import make, replace
from paddle2ov.cpu.kinds import IN_OTHER_LAYOUTS
from paddle2ov.cpu.survey import REDUCTIONS, RESHAPES, Inputs, Survey, dims, kind
from paddle2ov.cpu.switches import fires

ROOTS = REDUCTIONS
BESIDE = IN_OTHER_LAYOUTS
_PLAIN = RESHAPES | {"MatMul", "Parameter"}


def concerns(inputs: Inputs) -> bool:
    return inputs.ranks[0] in (4, 5) and inputs.result_rank < inputs.ranks[0]


def detour(node: ov.Node, graph: Survey) -> None:
    data, given = node.input_values()
    axes, sizes = graph.value(given), dims(data)
    if axes is None or all(sizes[axis] for axis in axes.flat) or kind(graph.source(data)) in _PLAIN:
        return
    if graph.readers(result := node.output(0)) and fires(__name__):
        kept = make(node.get_type_name(), data, given, keep_dims=True)
        replace(result, lambda: make("Squeeze", kept, given))
