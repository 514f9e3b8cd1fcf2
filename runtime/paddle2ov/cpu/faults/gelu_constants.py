"""A written-out tanh form of GELU is fused if its constants are within 0.01 and 0.001 of GELU's."""

from __future__ import annotations

import math

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import Survey, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Tanh",)
# Each constant, the distance at which it is still taken for GELU's, and the one that does no harm.
_CONSTANTS = ((math.sqrt(2 / math.pi), 0.011, 2e-5), (0.044715, 0.0011, 5e-6))
_DEPTH = 6


def detour(node: ov.Node, graph: Survey) -> None:
    factors = _factors(node.input_value(0), graph, _DEPTH)
    misses = [
        min((abs(factor - exact) for factor in factors), default=math.inf)
        for exact, _, _ in _CONSTANTS
    ]
    limits = list(zip(misses, _CONSTANTS, strict=True))
    is_fused = all(miss < taken for miss, (_, taken, _) in limits)
    if is_fused and any(miss > harmless for miss, (_, _, harmless) in limits) and fires(__name__):
        separate(node)


def _factors(port: ov.Output, graph: Survey, depth: int) -> list[float]:
    """List the single numbers by which a polynomial multiplies."""
    port = graph.source(port)
    if not depth or kind(port) not in ("Add", "Multiply"):
        return []
    found = []
    for item in operands(port):
        if (array := graph.value(item)) is None:
            found += _factors(item, graph, depth - 1)
        elif kind(port) == "Multiply" and array.size:
            found.append(float(array.flat[0]))
    return found
