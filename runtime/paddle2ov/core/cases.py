"""Describe families of test cases, and pick a small sample that covers them."""

from __future__ import annotations

import inspect
import itertools
import math
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

PLAIN = "plain"
_CANDIDATES = 400


@dataclass(frozen=True)
class Data:
    """A tensor in a test: drawn to a shape, or given as values."""

    shape: list[int] | None = None
    values: Any = None
    dtype: str | None = None
    draw: str | list[float] | None = None
    dynamic: list[int] | None = None  # the axes that may be dynamic; None for all
    weight: bool = False

    @property
    def dims(self) -> list[int]:
        return list(np.shape(self.values)) if self.shape is None else self.shape


@dataclass(frozen=True)
class Group:
    """Cases that differ in the values of their variables. One with a `release` needs no Paddle."""

    name: str
    calls: Mapping[str, Callable[..., Any]] = field(default_factory=dict)  # by format
    where: Callable[..., Any] | None = None
    vary: Mapping[str, list[Any]] = field(default_factory=dict)
    # Variables that share a dtype, with the dtypes to try in each format.
    dtypes: list[tuple[list[str], dict[str, list[str]]]] = field(default_factory=list)
    fed: Mapping[str, list[str]] = field(default_factory=dict)
    thorough: bool = False  # sample pairs of values, and not only each value once
    random: bool = False  # compare distributions, not values
    options: list[str] = field(default_factory=list)
    release: str | None = None
    op: str | None = None
    attrs: Mapping[str, Any] | None = None
    expect: Mapping[str, Any] | None = None
    refused: str | None = None
    raises: str | None = None

    @property
    def asks_paddle(self) -> bool:
        return self.expect is None and self.refused is None and self.raises is None


@dataclass(frozen=True)
class Case:
    group: Group
    number: int
    values: Mapping[str, Any]  # every `Data` in them has its dtype
    forms: Mapping[str, str]  # of the numbers and lists that are fed
    dynamic: bool

    @property
    def name(self) -> str:
        return f"{self.group.name}-{self.number}"


def call_with(function: Callable[..., Any], values: Mapping[str, Any]) -> Any:
    return function(*(values[name] for name in inspect.signature(function).parameters))


def map_data(function: Callable[[Data], Any], value: Any) -> Any:
    if isinstance(value, list):
        return [map_data(function, item) for item in value]
    return function(value) if isinstance(value, Data) else value


def sample(group: Group, format: str, size: int) -> list[Case]:
    """Pick cases in which every value occurs, and then up to `size` for the pairs of values."""
    if group.release is None and format not in group.calls:
        return []
    axes = axes_of(group, format)
    generator = random.Random(f"{group.name}/{format}")
    points: dict[tuple[int, ...], None] = {}
    for _ in range(_CANDIDATES + 4 * size):
        points[tuple(generator.randrange(len(axis)) for axis in axes)] = None
        if len(points) == math.prod(map(len, axes)):
            break
    cases = {
        point: case_at(group, [axis[i] for axis, i in zip(axes, point, strict=True)])
        for point in points
    }
    allowed = [point for point, case in cases.items() if meets_condition(case)]
    if not allowed:
        raise ValueError(f"no combination in `{group.name}` meets its `where`")
    chosen = _cover(allowed, size if group.thorough else 0)
    return [replace(cases[point], number=number) for number, point in enumerate(chosen)]


def axes_of(group: Group, format: str) -> list[list[Any]]:
    """List the choices that make a case: values, dtypes, forms, and whether shapes are dynamic."""
    return [
        *group.vary.values(),
        *(choices[format] for _, choices in group.dtypes),
        *([PLAIN, *forms] for forms in group.fed.values()),
        [False, True],
    ]


def case_at(group: Group, choices: list[Any]) -> Case:
    remaining = iter(choices)
    values = {name: next(remaining) for name in group.vary}
    for names, _ in group.dtypes:
        dtype = next(remaining)
        values |= {name: _typed(values[name], dtype) for name in names}
    forms = {name: form for name in group.fed if (form := next(remaining)) != PLAIN}
    return Case(group, 0, values, forms, dynamic=next(remaining))


def _typed(value: Any, dtype: str) -> Any:
    return map_data(lambda data: replace(data, dtype=data.dtype or dtype), value)


def meets_condition(case: Case) -> bool:
    if case.group.where is None:
        return True
    shapes = {name: map_data(lambda data: data.dims, value) for name, value in case.values.items()}
    return bool(call_with(case.group.where, shapes))


def _cover(points: list[tuple[int, ...]], size: int) -> list[tuple[int, ...]]:
    singles = {point: set(enumerate(point)) for point in points}
    pairs = {
        point: set(itertools.combinations(enumerate(point), 2)) if size else set()
        for point in points
    }
    open_singles, open_pairs = set().union(*singles.values()), set().union(*pairs.values())
    chosen: list[tuple[int, ...]] = []
    while singles and (open_singles or len(chosen) < size):
        best = max(
            singles, key=lambda p: (len(singles[p] & open_singles), len(pairs[p] & open_pairs))
        )
        open_singles -= singles.pop(best)
        open_pairs -= pairs[best]
        chosen.append(best)
    return chosen
