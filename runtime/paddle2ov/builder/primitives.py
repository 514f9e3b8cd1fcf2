"""The primitives that work at conversion. Sequences are always lists, so `+` joins any two."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import reduce

from paddle2ov.builder.tensor import Tensor, Value


def known(value: Value) -> bool:
    if isinstance(value, list):
        return all(map(known, value))
    return not isinstance(value, Tensor) or value.array is not None


def with_lengths(tensor: Tensor, lengths: Tensor) -> Tensor:
    marked = Tensor(tensor.dtype, tensor.dims, recipe=lambda: tensor)
    marked.array, marked.elements, marked.lengths = tensor.array, tensor.elements, lengths
    return marked


def fold(step: Callable[[Value, Value], Value], items: Iterable[Value], state: Value) -> Value:
    return reduce(step, items, state)


def prod(factors: Iterable[Value]) -> Value:
    return math.prod(factors)


def range_of(*bounds: int) -> list[Value]:
    return list(range(*bounds))


def zipped(*lists: Iterable[Value]) -> list[Value]:
    return [list(row) for row in zip(*lists, strict=True)]


def numbered(items: Iterable[Value]) -> list[Value]:
    return [list(pair) for pair in enumerate(items)]
