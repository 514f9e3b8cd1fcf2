"""Softmax gives 0 for a masked share, where Paddle's CPU kernel stops at exp(-64) of the largest.

That is only rounding, until a logarithm, a sign, a power, a test for 0 or a division reads it.
"""

from __future__ import annotations

import math

import openvino as ov

from paddle2ov.cpu.edits import constant, make, replace
from paddle2ov.cpu.kinds import COMPARISONS
from paddle2ov.cpu.survey import MOVES, Survey, is_all, is_real, kind
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.walks import kind_of_reader, readers_after

ROOTS = ("Softmax",)
_LEAST = math.exp(-64)
_PASSING = MOVES | {"Concat", "Convert", "GatherElements", "GatherND", "Multiply", "PRelu"}


def detour(node: ov.Node, graph: Survey) -> None:
    shares = node.output(0)
    if _shows_a_zero(shares, graph) and fires(__name__):
        replace(shares, lambda: _floored(shares, graph.attribute(node, "axis")))


def _floored(shares: ov.Output, axis: int) -> ov.Output:
    largest = make("ReduceMax", shares, [axis], keep_dims=True)
    return make("Maximum", make("Multiply", largest, constant(_LEAST, like=shares)), shares)


def _shows_a_zero(shares: ov.Output, graph: Survey) -> bool:
    readers = readers_after(shares, graph, lambda port: kind(port) in _PASSING and is_real(port))
    return any(
        _is_sensitive(item.get_node(), kind_of_reader(item), item.get_index(), graph)
        for item in readers
    )


def _is_sensitive(node: ov.Node, name: str, index: int, graph: Survey) -> bool:
    if name in COMPARISONS:
        return is_all(graph.value(node.input_value(1 - index)), 0)
    if name == "Power" and not index:
        return (power := graph.value(node.input_value(1))) is None or bool((power < 0.5).any())
    return name in ("Ceiling", "Log", "Sign") or (name == "Divide" and index == 1)
