"""A stable TopK takes k passes over its axis, so a stable sort takes quadratic time.

An unstable sort is quick, and a second one, by run and position, puts the ties in order.
"""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor, Value
from paddle2ov.builder.coercion import as_operand
from paddle2ov.builder.nodes import make
from paddle2ov.cpu.operations.empty_top_k import takes_all
from paddle2ov.cpu.switches import fires

ROOTS = ("TopK",)
_CUM_SUM, _GATHER = Operation("CumSum", 3), Operation("Gather", 8)
_GATHER_ELEMENTS, _RANGE = Operation("GatherElements", 6), Operation("Range", 4)
_SHORT = 64
_LONGEST = 46340  # the second key reaches the square of the length


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    data, axis = inputs[0], attrs["axis"] % inputs[0].rank
    length = data.shape[axis]
    if not attrs.get("stable") or attrs["sort"] != "value" or not takes_all(inputs, attrs):
        return None
    if (length <= _SHORT) is True or not fires(__name__):
        return None

    def unstable(key: Tensor, mode: str) -> list[Tensor]:
        how = attrs | {"mode": mode, "stable": False}
        return make(name, opset, [key, as_operand(key.shape[axis])], how)

    def twice() -> list[Tensor]:
        values, positions = unstable(data, attrs["mode"])
        runs = _CUM_SUM(b.cast(run_starts(values, axis), b.i32), axis) - 1
        _, order = unstable(runs * length + b.cast(positions, b.i32), "min")
        return [values, _GATHER_ELEMENTS(positions, order, axis=axis)]

    return list(b.branch(length <= _LONGEST, twice, lambda: make(name, opset, inputs, attrs)))


def run_starts(x: Tensor, axis: int) -> Value:
    """Tell whether each element differs from the one before it along an axis. The first does."""
    places = _RANGE(0, x.shape[axis], 1, output_type=b.i64)
    is_first = (places == 0)[(..., *[None] * (x.rank - 1 - axis))]
    return (x != _GATHER(x, b.max(places - 1, 0), axis)) | is_first
