"""Fused attention takes in the arithmetic after it, and then often kills the process.

It does so if a result is read twice, or another operand is broadcast.
"""

from __future__ import annotations

from collections.abc import Sequence

import openvino as ov

from paddle2ov.cpu.edits import barrier, is_fence, replace
from paddle2ov.cpu.kinds import UP_TO_A_BARRIER
from paddle2ov.cpu.sized import product_before
from paddle2ov.cpu.survey import ELEMENT_WISE, Inputs, Survey, kind, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.walks import reached

ROOTS = ("MatMul", "ScaledDotProductAttention")


def concerns(inputs: Inputs) -> bool:
    return not inputs.folds[0] and (not inputs.folds[1] or inputs.kinds[0] == "Softmax")


def detour(node: ov.Node, graph: Survey) -> None:
    result = node.output(0)
    readers = {item.get_node() for item in graph.readers(result)}
    if not any(_is_exposed(reader, graph) for reader in readers):
        return
    shares = _shares_before(node.input_value(0), graph)
    is_weighted = kind(shares) == "Softmax" and graph.may_fold(node.input_value(1))
    if is_weighted and product_before(operands(shares)[0], graph) is None:
        return  # a dense layer, as for a distribution's mean
    if (node.get_type_name() != "MatMul" or kind(shares) == "Softmax") and fires(__name__):
        replace(result, lambda: barrier(result))


def _shares_before(start: ov.Output, graph: Survey) -> ov.Output:
    """Find a Softmax behind any operand, since a mask may come first. Without one, give `start`."""

    def earlier(port: ov.Output) -> Sequence[ov.Output | None]:
        unchanged = graph.behind(port, ("Reshape",))
        return operands(port) if unchanged is None and kind(port) in ELEMENT_WISE else [unchanged]

    return next((port for port in reached(start, earlier) if kind(port) == "Softmax"), start)


def _is_exposed(reader: ov.Node, graph: Survey) -> bool:
    """Another detour may have put its fence before this one's barrier."""
    name = reader.get_type_name()
    if is_fence(reader):
        after = graph.only_reader(reader.output(0))
        return after is None or after.get_type_name() != "PRelu"
    return name in UP_TO_A_BARRIER
