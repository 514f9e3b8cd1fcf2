"""The size of an axis: a number if it is static, and else a number for each of a graph's runs."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from itertools import zip_longest
from typing import TypeAlias

RUNS = 3

Size: TypeAlias = int | tuple[int, ...]
Shape: TypeAlias = list[Size]


def at(size: Size, run: int) -> int:
    return size if isinstance(size, int) else size[run]


def each(function: Callable[..., int], *sizes: Size) -> Size:
    """Compute a size from others, run by run."""
    if all(isinstance(size, int) for size in sizes):
        return function(*sizes)
    return tuple(function(*(at(size, run) for size in sizes)) for run in range(RUNS))


def least(size: Size) -> int:
    """An empty run does not count: Paddle may reject it, and the others still stand."""
    return min((at(size, run) for run in range(RUNS) if at(size, run)), default=0)


def most(size: Size) -> int:
    return max(at(size, run) for run in range(RUNS))


def product(sizes: Iterable[Size]) -> Size:
    return each(lambda *numbers: math.prod(numbers), *sizes)


def total(sizes: Iterable[Size]) -> Size:
    return each(lambda *numbers: sum(numbers), *sizes)


def broadcast(*shapes: Shape) -> Shape:
    columns = zip_longest(*(shape[::-1] for shape in shapes), fillvalue=1)
    return [each(_joined, *column) for column in columns][::-1]


def _joined(*numbers: int) -> int:
    return next((number for number in numbers if number != 1), 1)


def replaced(shape: Shape, axis: int, *sizes: Size) -> Shape:
    """Put any number of sizes in the place of one."""
    axis %= len(shape)
    return [*shape[:axis], *sizes, *shape[axis + 1 :]]
