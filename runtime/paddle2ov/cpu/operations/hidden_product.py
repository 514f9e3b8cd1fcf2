"""The plugin makes a MatMul of an Einsum, and then has that one's faults, as in fused attention.

So it is made one here, where the other detours see it.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from paddle2ov.builder import Operation, Tensor
from paddle2ov.cpu.switches import fires

ROOTS = ("Einsum",)
_MAT_MUL, _RESHAPE = Operation("MatMul", 1), Operation("Reshape", 1)
_BROADCAST, _TRANSPOSE = Operation("Broadcast", 3), Operation("Transpose", 1)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    terms, arrow, outcome = attrs["equation"].replace(" ", "").partition("->")
    if len(inputs) != 2 or not arrow:
        return None
    x, y = inputs
    left, right = (
        _labels(term, item.rank) for term, item in zip(terms.split(","), inputs, strict=True)
    )
    wanted = _labels(outcome, len({*left, *right}) - len({*terms} - {*outcome, ".", ","}))
    summed = [label for label in left if label not in wanted]
    has_repeats = len({*left}) < len(left) or len({*right}) < len(right)
    if has_repeats or not summed or {*summed} != {*right} - {*wanted}:
        return None
    if not fires(__name__):
        return None
    axes = {left.index(label): right.index(label) for label in summed}
    x, y = _stretched(x, y, axes), _stretched(y, x, {theirs: own for own, theirs in axes.items()})
    batch = [label for label in wanted if label in left and label in right]
    rows = [label for label in wanted if label not in right]
    columns = [label for label in wanted if label not in left]
    stack = [[label] for label in batch]
    row_axes = [rows] if batch or not rows else [[label] for label in rows]
    first = _regrouped(x, left, [*stack, *row_axes, summed])
    is_turned = right[-1] in summed
    last_two = [columns, summed] if is_turned else [summed, columns]
    second = _regrouped(y, right, [*stack, *last_two])
    product = _MAT_MUL(first, second, transpose_a=False, transpose_b=is_turned)
    if any(len(group) != 1 for group in (*row_axes, columns)):
        free = [x.shape[left.index(label)] for label in rows]
        free += [y.shape[right.index(label)] for label in columns]
        product = _RESHAPE(product, [*product.shape[: len(batch)], *free], special_zero=False)
    return [_ordered(product, [*batch, *rows, *columns], wanted)]


def _labels(term: str, rank: int) -> list[str]:
    """Number the axes of an ellipsis from its end, as they are broadcast."""
    before, dots, after = term.partition("...")
    count = rank - len(before + after) if dots else 0
    return [*before, *map(str, range(-count, 0)), *after]


def _stretched(tensor: Tensor, other: Tensor, summed: dict[int, int]) -> Tensor:
    """A MatMul broadcasts no summed axis. `summed` gives the other's axis for each of them."""
    sizes = {
        own: other.shape[theirs]
        for own, theirs in summed.items()
        if tensor.dims[own] in (1, None) and other.dims[theirs] != 1
    }
    target = [sizes.get(axis, 1) for axis in range(tensor.rank)]
    return _BROADCAST(tensor, target, mode="bidirectional") if sizes else tensor


def _ordered(tensor: Tensor, labels: Sequence[str], wanted: Sequence[str]) -> Tensor:
    return tensor if labels == wanted else _TRANSPOSE(tensor, list(map(labels.index, wanted)))


def _regrouped(tensor: Tensor, labels: list[str], groups: list[list[str]]) -> Tensor:
    """Give each group of labels one axis."""
    ordered = _ordered(tensor, labels, [label for group in groups for label in group])
    if all(len(group) == 1 for group in groups):
        return ordered
    sizes = [math.prod(tensor.shape[labels.index(label)] for label in group) for group in groups]
    merged: Tensor = _RESHAPE(ordered, sizes, special_zero=False)
    return merged
