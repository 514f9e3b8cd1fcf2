"""Unique fails on an empty input, misorders around NaN, and counts in quadratic time.

After a sort, equal items are neighbours.
"""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor, Value
from paddle2ov.cpu.operations.stable_sort import run_starts
from paddle2ov.cpu.switches import fires

ROOTS = ("Unique",)
_ANY, _CONCAT = Operation("ReduceLogicalOr", 1), Operation("Concat", 1)
_CUM_SUM, _GATHER = Operation("CumSum", 3), Operation("Gather", 8)
_NON_ZERO, _RANGE = Operation("NonZero", 3), Operation("Range", 4)
_RESHAPE, _SCATTER = Operation("Reshape", 1), Operation("ScatterElementsUpdate", 12)
_TOP_K, _TRANSPOSE = Operation("TopK", 11), Operation("Transpose", 1)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    if not fires(__name__):
        return None
    items = inputs[0] if inputs[1:] else _RESHAPE(inputs[0], [-1])
    axis = b.int(inputs[1]) % items.rank if inputs[1:] else 0
    order, starts = _sorted_rows(_rows(items, axis)) if items.rank > 1 else _sorted_values(items)
    firsts, groups, sizes = _groups(order, starts)
    if not attrs.get("sorted", True):
        firsts, as_met = _sort(firsts)
        renumbered = _SCATTER(as_met, as_met, _count_up(as_met), 0)
        groups, sizes = _GATHER(renumbered, groups, 0), _GATHER(sizes, as_met, 0)
    index, count = (b.DType[attrs.get(f"{k}_element_type", "i64")] for k in ("index", "count"))
    values = _GATHER(items, firsts, axis)
    return [values, b.cast(firsts, index), b.cast(groups, index), b.cast(sizes, count)]


def _count_up(x: Tensor) -> Value:
    return _RANGE(0, x.shape[0], 1, output_type=b.i64)


def _sort(vector: Tensor, stable: bool = False) -> Value:
    how = {"axis": 0, "mode": "min", "sort": "value", "index_element_type": b.i64}
    return _TOP_K(vector, vector.shape[0], stable=stable, **how)


def _rows(x: Tensor, axis: int) -> Value:
    others = [other for other in range(x.rank) if other != axis]
    width = b.prod([x.shape[other] for other in others])
    return _RESHAPE(_TRANSPOSE(x, [axis, *others]), [x.shape[axis], width])


def _sorted_values(vector: Tensor) -> tuple[Value, Value]:
    """Return the order, and where in it each run of equal items starts."""
    values, order = _sort(vector)
    return order, run_starts(values, 0)


def _sorted_rows(rows: Tensor) -> tuple[Value, Value]:
    def by_column(i: Value, order: Tensor) -> Value:
        return _GATHER(order, _sort(_GATHER(rows[:, -1 - i], order, 0), stable=True)[1], 0)

    order = b.loop(by_column, rows.shape[1], _count_up(rows))
    return order, _ANY(run_starts(_GATHER(rows, order, 0), 0), [1], keep_dims=False)


def _groups(order: Tensor, starts: Tensor) -> tuple[Value, Value, Value]:
    """Return the first position of each group, the group of each item, and each group's size."""
    groups = _CUM_SUM(b.cast(starts, b.i64), 0) - 1
    heads = _RESHAPE(_NON_ZERO(starts, output_type=b.i64), [-1])
    return (
        _SCATTER(_GATHER(order, heads, 0), groups, order, 0, reduction="min"),
        _SCATTER(order, order, groups, 0),
        _CONCAT(heads, [order.shape[0]], axis=0)[1:] - heads,
    )
