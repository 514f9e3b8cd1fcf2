"""Round a model's real quotient correctly where a step function reads it.

The plugin multiplies by the reciprocal, so left alone floor(41 / 41) is 0. Rules ask for
`true_quotient` where one stays inside its operator.
"""

from __future__ import annotations

import math

import numpy as np
import openvino as ov

from paddle2ov.cpu.kinds import COMPARISONS
from paddle2ov.cpu.quotients import corrected
from paddle2ov.cpu.survey import dims, is_real, kind
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.wide.flow import Demand, Flow, copies, leaves_its_operator
from paddle2ov.cpu.wide.patches import Patch

ROUNDINGS = frozenset(("Ceiling", "Floor", "FloorMod", "Mod", "Round"))
_STEPS = ROUNDINGS | {"Bucketize", "SearchSorted", "Sign"}
_TIES, _VALUES = 1, 2  # what a reader needs to be right
_MIXING = frozenset(("Add", "Divide", "Multiply", "Subtract"))
# Those that Paddle and the plugin round alike, so that an equal operand gives an equal result.
_ARITHMETIC = frozenset(
    (
        *("Abs", "Add", "Clamp", "CumSum", "Divide", "Maximum", "Minimum", "Multiply", "Negative"),
        *("Power", "PRelu", "ReduceMax", "ReduceMean", "ReduceMin", "ReduceSum", "Relu", "Sqrt"),
        *("Subtract", "TopK"),
    )
)


class NearestQuotients:
    def __init__(self, flow: Flow) -> None:
        self._graph = flow.graph
        self._steps = Demand(flow, self._judge, _VALUES)

    def patch(self, node: ov.Node) -> Patch | None:
        port = node.output(0)
        if not leaves_its_operator(port, self._graph) or not (demand := self._steps.of(port)):
            return None
        if demand == _TIES and set(dims(node.input_value(1))) <= {1}:  # one divisor keeps them
            return None
        if self._is_exact(*node.input_values()) or not fires(__name__):
            return None
        return Patch(port, "nearest", corrected)

    def _is_exact(self, dividend: ov.Output, divisor: ov.Output) -> bool:
        """A power of two on either side makes the product with the reciprocal as good."""
        arrays = [self._graph.value(port) for port in (dividend, divisor)]
        return any(a is not None and (abs(np.frexp(a)[0]) == 0.5).all() for a in arrays)

    def _judge(self, name: str, node: ov.Node, index: int) -> int | None:
        if name == "Convert":
            return None if is_real(node.output(0)) else _VALUES
        if name in COMPARISONS:
            other = node.input_value(1 - index)
            return _VALUES * (other != node.input_value(index) and not self._is_huge(other))
        if name == "TopK" and not index and self._graph.readers(node.output(1)):
            return _TIES
        if name in _MIXING and self._is_inside_a_formula(node, index):
            return 0
        if name in _ARITHMETIC or copies(name, index):
            return None if is_real(node.input_value(index)) else 0
        return _VALUES * (name in _STEPS)

    def _is_inside_a_formula(self, node: ov.Node, index: int) -> bool:
        """A longer one, such as the overlap of two boxes, is not rounded as Paddle's anyway."""
        is_mixed = not self._graph.may_fold(node.input_value(1 - index))
        return is_mixed and not leaves_its_operator(node.output(0), self._graph)

    def _is_huge(self, port: ov.Output) -> bool:
        """Rules compare with such a number to find infinities."""
        array = self._graph.value(port) if kind(port) == "Constant" else None
        return array is not None and array.size == 1 and math.fabs(array.item()) >= 1e30
