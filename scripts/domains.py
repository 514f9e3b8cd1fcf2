"""Hypothesis strategies for the domain that a spec's tests declare."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hypothesis import strategies as st

from paddle2ov.core.cases import axes_of, case_at, map_data, meets_condition
from paddle2ov.testing import Case, Data, Group

_MOST_GROWTH = 3


def cases(groups: list[Group], format: str) -> st.SearchStrategy[tuple[Case, bool]]:
    """Draw a case, and whether it has only values that its group lists."""
    weighted = [group for group in groups for _ in range(4 if group.thorough else 1)]
    return st.sampled_from(weighted).flatmap(lambda group: _case(group, format))


@st.composite
def _case(draw: st.DrawFn, group: Group, format: str) -> tuple[Case, bool]:
    choices = st.tuples(*map(st.sampled_from, axes_of(group, format)))
    listed = draw(choices.map(lambda chosen: case_at(group, list(chosen))).filter(meets_condition))
    listed = replace(listed, number=draw(st.integers(1000, 10**6)))  # which seeds its tensors
    values = dict(listed.values)
    grows, moves = draw(st.tuples(st.booleans(), st.booleans()))
    if group.thorough and grows:
        values = _grown(values, draw)
    if group.thorough and values and moves:
        name = draw(st.sampled_from(sorted(values)))
        values[name] = _between(draw, values[name], group.vary[name])
    varied = replace(listed, values=values)
    return (
        (varied, False) if values != listed.values and meets_condition(varied) else (listed, True)
    )


def _grown(values: dict[str, Any], draw: st.DrawFn) -> dict[str, Any]:
    """Enlarge the shapes. Sizes that were equal stay equal, in order, and 0 and 1 stay."""
    tensors: list[Data] = []
    map_data(tensors.append, list(values.values()))
    fixed = {size for data in tensors if data.values is not None for size in data.dims}
    sizes, growth = {}, 0
    for size in sorted({size for data in tensors for size in data.dims}):
        if size > max(fixed | {1}):
            growth = draw(st.integers(growth, _MOST_GROWTH))
        sizes[size] = size + growth

    def grow(data: Data) -> Data:
        return (
            data if data.values is not None else replace(data, shape=[sizes[n] for n in data.dims])
        )

    return {name: map_data(grow, value) for name, value in values.items()}


def odd_shapes(case: Case) -> list[Case]:
    """List the case with its tensors in other ranks, and with unit and empty axes.

    Paddle rejects most of these, but some kernels take their inputs for flat, or for columns.
    """
    shaped = {
        name: value.shape
        for name, value in case.values.items()
        if isinstance(value, Data) and value.values is None and value.shape is not None
    }
    changes: list[Callable[[list[int]], list[int]]] = [
        lambda shape: [*shape, 1],
        lambda shape: [1, *shape],
        lambda shape: shape[:-1],
        lambda shape: shape[1:],
        lambda shape: [math.prod(shape)],
        lambda shape: [1] * len(shape),
        lambda _: [],
    ]
    subsets = [list(shaped), *([name] for name in shaped if len(shaped) > 1)]
    layouts = [
        {name: change(shaped[name]) for name in names} for change in changes for names in subsets
    ]
    layouts += [
        {name: [new if size == old else size for size in shape] for name, shape in shaped.items()}
        for old in sorted({size for shape in shaped.values() for size in shape})
        for new in (1, 0)
    ]
    distinct = {repr(shaped | layout): shaped | layout for layout in layouts}
    return [
        replace(
            case,
            values={**case.values}
            | {name: replace(case.values[name], shape=shape) for name, shape in layout.items()},
        )
        for layout in distinct.values()
        if layout != shaped
    ]


def _between(draw: st.DrawFn, value: Any, listed: list[Any]) -> Any:
    """Draw a number, or a list of them, from the range that the listed values span."""
    if isinstance(value, list):
        alike = [item for item in listed if isinstance(item, list) and len(item) == len(value)]
        return [_between(draw, own, [item[i] for item in alike]) for i, own in enumerate(value)]
    peers = [
        item for item in listed if type(item) is type(value) in (int, float) and abs(item) < 1000
    ]
    if value not in peers:
        return value
    if isinstance(value, int):
        return draw(st.integers(min(peers), max(peers)))
    return round(min(peers) + (max(peers) - min(peers)) * draw(st.integers(0, 16)) / 16, 6)
