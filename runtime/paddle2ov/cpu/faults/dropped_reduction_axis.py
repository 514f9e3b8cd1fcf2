"""Written-out softmax and norms are fused even if a reduction does not keep its axis.

Its result then broadcasts along other axes than the fused operation's does.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import barrier, replace
from paddle2ov.cpu.survey import Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("ReduceMax", "ReduceMean", "ReduceSum")
_NORMALIZING = frozenset(("Divide", "Multiply", "Subtract"))
_BETWEEN = _NORMALIZING | {"Add", "Convert", "Maximum", "Power", "Select", "Sqrt"}


def detour(node: ov.Node, graph: Survey) -> None:
    if node.get_attributes()["keep_dims"]:
        return
    data, axes = node.input_values()
    rank, named = len(dims(data)), graph.value(axes)
    if named is None or not rank or (named % rank < named.size).all():  # leading axes come back
        return
    result = node.output(0)
    if _meets_rank(result, rank, graph) and fires(__name__):
        replace(result, lambda: barrier(result))


def _meets_rank(port: ov.Output, rank: int, graph: Survey) -> bool:
    """Tell whether a statistic is broadcast against a tensor of that rank."""
    for reader in graph.readers(port):
        result = reader.get_node().output(0)
        if kind(result) in _NORMALIZING and len(dims(result)) == rank:
            return True
        is_between = kind(result) in _BETWEEN and all(
            item == port or graph.may_fold(item) for item in operands(result)
        )
        if is_between and _meets_rank(result, rank, graph):
            return True
    return False
