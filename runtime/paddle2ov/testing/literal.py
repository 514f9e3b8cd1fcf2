"""Imitate a file of a release that cannot be installed, as a program of one operator."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from paddle2ov.builder import Spelling, Translator
from paddle2ov.core.cases import Case
from paddle2ov.core.dtypes import BY_NUMPY, BY_PADDLE_NAME
from paddle2ov.core.program import Array, Format, Operator, Program, Release, Variable


def imitate(
    translator: Translator, case: Case, values: Mapping[str, Any]
) -> tuple[Program, dict[str, Array]]:
    """Return the program and its feed. `values` has the case's tensors as arrays."""
    group = case.group
    release = _release(group.release or "")
    spelling = _spelling(translator, release, group.op)
    slots: dict[str, list[Variable]] = {str(i): [] for i in range(len(spelling.operands or ()))}
    attrs, feed, inputs, weights = dict(group.attrs or {}), {}, {}, {}
    for name, value in values.items():
        sources = spelling.sources[name]
        items = value if isinstance(value, list) else [value]
        if any(isinstance(item, np.ndarray) for item in items):
            for index, array in enumerate(items):
                dims = (
                    (None,) * array.ndim if case.dynamic and _may_vary(case, name) else array.shape
                )
                variable = Variable(f"{name}{index}", BY_NUMPY[array.dtype], dims)
                slots.setdefault(spelling.slot(sources[0]), []).append(variable)
                if getattr(case.values[name], "weight", False):
                    weights[variable] = array
                else:
                    inputs[variable.name], feed[variable.name] = variable, array
        elif sources[0] in (spelling.operands or ()) and value is not None:
            slots[spelling.slot(sources[0])] = [constant := Variable(name)]
            weights[constant] = np.array(value)
        elif value is not None:
            is_dtype = translator.parameters[name].type == "dtype"
            attrs[sources[-1]] = BY_PADDLE_NAME[value].code if is_dtype else value
    expected = group.expect or {translator.outputs[0]: None}
    outputs = {name: Variable(name, dims=np.shape(value)) for name, value in expected.items()}
    results = {spelling.results[name]: [variable] for name, variable in outputs.items()}
    operator = Operator(spelling.op, slots, results, attrs)
    program = Program(
        Path(case.name),
        Format(spelling.format),
        release,
        inputs,
        list(outputs.items()),
        [operator],
        [],
        weights,
    )
    return program, feed


def _may_vary(case: Case, name: str) -> bool:
    data = case.values[name]
    return getattr(data, "dynamic", None) is None and not getattr(data, "weight", False)


def _release(text: str) -> Release | None:
    major, _, minor = text.partition(".")
    return (int(major), int(minor)) if minor else None


def _spelling(translator: Translator, release: Release | None, op: str | None) -> Spelling:
    """Prefer the format that the release wrote by default; `op: legacy NAME` asks for the other."""
    usual = Format.pir if release and release >= (3, 0) else Format.legacy
    fitting = [
        spelling
        for spelling in translator.spellings
        if spelling.covers(release) and spelling.format in (usual, Format.legacy)
        if op in (None, spelling.op, f"{spelling.format} {spelling.op}")
    ]
    if not fitting:
        raise AssertionError("no `names` entry covers this example's `release` and `op`")
    return min(fitting, key=lambda spelling: spelling.format != usual)
