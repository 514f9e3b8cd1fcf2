"""A written-out `(x - mean) / deviation` is fused into an MVN that has the deviation's axes.

The fusion does not see that the mean is over other axes, or that the epsilon is no scalar.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("ReduceMean",)


def detour(node: ov.Node, graph: Survey) -> None:
    if kind(squares := graph.source(node.input_value(0))) not in ("Multiply", "Power"):
        return
    if kind(spread := graph.source(operands(squares)[0])) != "Subtract":
        return
    data, center = map(graph.source, operands(spread))
    if kind(center) != "ReduceMean":
        return
    variance = node.output(0)
    readers = [item.get_node().output(0) for item in graph.readers(data)]
    means = [variance, center, *(port for port in readers if kind(port) == "ReduceMean")]
    is_mixed = len({_axes(port, graph) for port in means}) > 1
    if (is_mixed or _has_wide_epsilon(variance, graph)) and fires(__name__):
        separate(node)


def _axes(mean: ov.Output, graph: Survey) -> frozenset[int] | None:
    data, given = operands(mean)
    axes = graph.value(given)
    return None if axes is None else frozenset((axes % max(len(dims(data)), 1)).flat)


def _has_wide_epsilon(port: ov.Output, graph: Survey) -> bool:
    """Tell whether the epsilon that is added to a variance, or to its root, has several values."""
    for reader in graph.readers(port):
        result = reader.get_node().output(0)
        if kind(result) in ("Power", "Select", "Sqrt") and _has_wide_epsilon(result, graph):
            return True
        if kind(result) == "Add":
            epsilon = operands(result)[1 - reader.get_index()]
            if graph.may_fold(epsilon) and set(dims(epsilon)) - {1}:
                return True
    return False
