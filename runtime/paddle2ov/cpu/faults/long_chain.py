"""Element-wise nodes of fixed shape are compiled as one kernel, which can run out of registers."""

from __future__ import annotations

import numpy as np
import openvino as ov

from paddle2ov.core.dtypes import INT_MIN
from paddle2ov.cpu.edits import make
from paddle2ov.cpu.kinds import COMPARISONS
from paddle2ov.cpu.survey import ELEMENT_WISE, Inputs, Survey, dims
from paddle2ov.cpu.switches import fires

_IN_A_KERNEL = ELEMENT_WISE | COMPARISONS | {"LogicalAnd", "LogicalOr"}
ROOTS = tuple(_IN_A_KERNEL)
_MOST_NODES = 40


def concerns(inputs: Inputs) -> bool:
    return not _IN_A_KERNEL.isdisjoint(inputs.varying())


def detour(node: ov.Node, graph: Survey) -> None:
    # For each node, itself and those before it in its kernel.
    kernels: dict[int, frozenset[int]] = graph.notes.setdefault(__name__, {})
    ports = node.input_values()
    before = [kernels.get(id(port.get_node()), frozenset()) for port in ports]
    members = frozenset[int]().union(*before)
    if len(members) <= _MOST_NODES:  # counting on would take quadratic memory
        members |= {id(node)}
    # In a chain of single links, as of residual sums, no more values are live than in a short one.
    if len(members) > _MOST_NODES and sum(map(bool, before)) > 1 and fires(__name__):
        for index, port in enumerate(ports):
            if before[index] and dims(port):
                node.input(index).replace_source_output(_reversed(_reversed(port)))
        members = frozenset([id(node)])
    kernels[id(node)] = members


def _reversed(port: ov.Output) -> ov.Output:
    """No kernel takes in a Slice, and unlike a Roll it folds, should the port become constant."""
    start, stop, step, axis = (np.array([n], np.int32) for n in (-1, INT_MIN, -1, 0))
    return make("Slice", port, start, stop, step, axis)
