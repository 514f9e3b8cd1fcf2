"""Spell a failing case as an `examples:` entry that reproduces it."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from typing import Any

import yaml

from paddle2ov.core.cases import Case, Data

_MOST_VALUES = 64


def size_of(case: Case) -> tuple[int, int, bool]:
    def elements(value: Any) -> int:
        if isinstance(value, list):
            return sum(map(elements, value))
        return math.prod(value.dims) if isinstance(value, Data) else 0

    return elements(list(case.values.values())), len(case.forms), case.dynamic


def as_example(case: Case, drawn: Mapping[str, Any], inherited: Mapping[str, Any]) -> str:
    """`inherited` has what the case's own example sets, such as its call."""
    entry = dict(inherited) | {
        name: _spelled(value, drawn[name]) for name, value in case.values.items()
    }
    if case.group.fed:
        entry["fed"] = {
            name: [case.forms[name]] if name in case.forms else [] for name in case.group.fed
        }
    lines = [f"      {key}: {_flow(value)}" for key, value in entry.items()]
    shapes = "dynamic" if case.dynamic else "static"
    return "\n".join(["  examples:", f"    found:  # fails with {shapes} shapes", *lines])


def _flow(value: Any) -> str:
    if isinstance(value, str) and "\n" in value:
        return json.dumps(value)
    listed = yaml.safe_dump([value], default_flow_style=True, width=math.inf, sort_keys=False)
    return listed.strip()[1:-1]


def _spelled(value: Any, drawn: Any) -> Any:
    if isinstance(value, list):
        return list(map(_spelled, value, drawn))
    if not isinstance(value, Data):
        return value
    if 0 < drawn.size <= _MOST_VALUES:
        shortest = drawn.astype(str).astype(float) if drawn.dtype.kind == "f" else drawn
        return {"values": shortest.tolist(), "dtype": value.dtype}
    return {"shape": value.dims, "dtype": value.dtype} | (
        {"draw": value.draw} if value.draw else {}
    )
