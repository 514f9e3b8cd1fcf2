"""A stable TopK takes k passes over its axis, so a stable sort takes quadratic time.

An unstable sort is quick, and a second one, by run and position, puts the ties in order. Where
that key would pass 32 bits, three sorts do it, each by one digit of the position.
"""

from __future__ import annotations

from functools import partial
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
_ONE_DIGIT = 46340  # the second key reaches the square of the length
_BASE, _LONGEST = 256, 2**23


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

    def by_digits(base: Value, count: int) -> list[Tensor]:
        values, positions = unstable(data, attrs["mode"])
        keys = values
        for place in reversed(range(count)):
            digits = b.cast(positions, b.i32)
            digits = digits // _BASE**place % _BASE if count > 1 else digits
            runs = _CUM_SUM(b.cast(run_starts(keys, axis), b.i32), axis) - 1
            keys, order = unstable(runs * base + digits, "min")
            positions = _GATHER_ELEMENTS(positions, order, axis=axis)
        return [values, positions]

    def long() -> Value:
        plain = partial(make, name, opset, inputs, attrs)
        return b.branch(length <= _LONGEST, lambda: by_digits(_BASE, 3), plain)

    return list(b.branch(length <= _ONE_DIGIT, lambda: by_digits(length, 1), long))


def run_starts(x: Tensor, axis: int) -> Value:
    """Tell whether each element differs from the one before it along an axis. The first does."""
    places = _RANGE(0, x.shape[axis], 1, output_type=b.i64)
    is_first = (places == 0)[(..., *[None] * (x.rank - 1 - axis))]
    return (x != _GATHER(x, b.max(places - 1, 0), axis)) | is_first
