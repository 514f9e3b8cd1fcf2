"""Any operator or rewrite, as its own tests call it, amid the other families."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from paddle2ov.core.cases import axes_of, case_at, map_data, meets_condition
from paddle2ov.testing import Case, Data, Group
from paddle2ov.testing.installed import paddle_format
from scripts.graphs import forms, suites
from scripts.graphs.families.elementwise import activation
from scripts.graphs.families.registry import family
from scripts.graphs.graph import Value
from scripts.graphs.sizes import RUNS, Shape, at, least
from scripts.graphs.sketch import Sketch

_ATTEMPTS = 4


@family(forms.anything, 12, nests=False)
def spec(s: Sketch, x: Value) -> Value:
    return _tested(s, x, s.pick(suites.names()))


@family(forms.anything, 3, nests=False)
def rewrite(s: Sketch, x: Value) -> Value:
    return _tested(s, x, s.pick(suites.names(of_rewrites=True)))


def _tested(s: Sketch, x: Value, name: str) -> Value:
    groups = [group for group in suites.groups(name).values() if _is_compared(group)]
    weighted = [group for group in groups for _ in range(4 if group.thorough else 1)]
    case = _case(s, s.pick(weighted)) if weighted else None
    if case is None:
        return activation(s, x)
    arguments = "".join(f", {key}={value}" for key, value in _arguments(s, case, x).items())
    s.family = f"spec {name}"
    results = s.let(f"spec({name!r}, {case.group.name!r}{arguments})", [], "list")
    described = s.describe(s.graph([results]).text)
    values = [s.let(f"{results}[{i}]", *result) for i, result in enumerate(described)]
    usable = [
        value
        for value in values
        if value.dtype in ("f32", "f64", "i32", "i64", "bool")
        and value.rank <= 5
        and all(map(least, value.shape))
    ]
    chosen = s.pick(usable) if usable else None
    for value in values:
        if value is not chosen or value.dtype != "f32":
            s.output(value)
    if chosen is None:
        return x
    if x.name[0] == "v":
        s.output(x)
    return chosen if chosen.dtype == "f32" else s.let(f"{chosen}.astype('float32')")


def _is_compared(group: Group) -> bool:
    special = group.random or group.options or group.expect is not None or group.refused
    return paddle_format() in group.calls and not special


def _case(s: Sketch, group: Group) -> Case | None:
    for _ in range(_ATTEMPTS):
        case = case_at(group, [s.pick(axis) for axis in axes_of(group, paddle_format())])
        if meets_condition(case):
            return case
    return None


def _arguments(s: Sketch, case: Case, x: Value) -> dict[str, str]:
    tensors: list[Data] = []
    map_data(tensors.append, list(case.values.values()))
    free = [data for data in tensors if _takes_any_value(data)]
    adopts = len(tensors) == 1 and bool(free) and _fits(case, free[0], x)
    growth = _growth(s, case, tensors)

    def declared(data: Data) -> Value:
        if adopts:
            return x
        dtype, shape = data.dtype or "f32", list[Any](data.dims)
        may_be_stored = data is not tensors[0] and not growth and not _is_subnormal(data)
        if data.weight or (may_be_stored and s.one_in(3)):
            return s.weight(shape, dtype, draw=data.draw, values=data.values)
        if case.dynamic:
            axes = range(len(shape)) if data.dynamic is None else data.dynamic
            for axis in (axis for axis in axes if -len(shape) <= axis < len(shape)):
                shape[axis] = growth.get(data.dims[axis], (data.dims[axis],) * RUNS)
        value = s.input(shape, dtype, draw=data.draw, values=data.values)
        if _takes_any_value(data) and s.one_in(2):
            return s.let(s.pick(["{} * 0.7 + 0.1", "-{}", "paddle.tanh({})"]).format(value))
        return value

    return {
        name: _fed(s, value, case.forms[name])
        if name in case.forms
        else repr(map_data(declared, value))
        for name, value in case.values.items()
    }


def _takes_any_value(data: Data) -> bool:
    return data.dtype == "f32" and data.draw is None and data.values is None and not data.weight


def _is_subnormal(data: Data) -> bool:
    """The plugin takes such a weight for 0, which is a stated rounding."""
    sizes = np.abs(np.array(data.values if data.dtype == "f32" and data.values else [], float))
    return bool(((sizes > 0) & (sizes < np.finfo(np.float32).tiny)).any())


def _fits(case: Case, data: Data, x: Value) -> bool:
    """Whether a call with one tensor can take `x`, which is as large as the one listed."""
    if not case.group.thorough or x.rank != len(data.dims) or data.dynamic is not None:
        return False
    shapes = [[at(size, run) for size in x.shape] for run in range(RUNS)]
    large = all(least(own) >= size for own, size in zip(x.shape, data.dims, strict=True))
    return large and all(_holds(case, lambda _, dims=shape: dims) for shape in shapes)


def _holds(case: Case, dims: Any) -> bool:
    values = {
        name: map_data(lambda data: replace(data, shape=dims(data)), value)
        for name, value in case.values.items()
    }
    return meets_condition(replace(case, values=values))


def _growth(s: Sketch, case: Case, tensors: list[Data]) -> dict[int, tuple[int, ...]]:
    """Let one size grow and shrink again, wherever it occurs."""
    bound = any(
        data.values is not None or data.dynamic is not None or data.weight for data in tensors
    )
    sizes = sorted({size for data in tensors for size in data.dims} - {0, 1})
    if bound or not (case.dynamic and case.group.thorough and sizes):
        return {}
    size = s.pick(sizes)
    runs = (size + 1, size + 3, size)
    for new in runs:
        if not _holds(case, lambda data, new=new: [new if n == size else n for n in data.dims]):
            return {}
    return {size: runs}


def _fed(s: Sketch, value: Any, form: str) -> str:
    """Make a number or a list an input, so that it is known only at run time."""
    array = np.array(value)
    if array.dtype.kind not in "bif" or array.size == 0:
        return repr(value)
    if form == "list" and array.ndim:
        items = [repr(item) if i % 2 else _fed(s, item, "tensor") for i, item in enumerate(value)]
        return f"[{', '.join(items)}]"
    dtype = {"b": "bool", "i": "i32", "f": "f32"}[array.dtype.kind]
    shape: Shape = [array.size] if form == "one" else list(array.shape)
    return str(s.input(shape, dtype, values=value))
