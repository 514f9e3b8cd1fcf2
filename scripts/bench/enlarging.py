"""Make large cases from a spec's own small ones."""

from __future__ import annotations

import math
from dataclasses import replace

from paddle2ov.core.cases import Case, Data, map_data
from paddle2ov.testing import Suite

_REALS = ("f16", "bf16", "f32", "f64")


def seeds(suite: Suite) -> list[Case]:
    """List the cases that can grow, those with reals and the highest ranks first."""
    cases = [
        replace(case, forms={}, dynamic=False)
        for case in suite.cases()
        if case.group.asks_paddle
        and case.group.release is None
        and (shapes := drawn_shapes(case))
        and any(shapes)
        and all(map(math.prod, shapes))
    ]
    return sorted(
        cases,
        key=lambda case: (not case.group.thorough, not _has_reals(case), -len(largest(case))),
    )


def _drawn(case: Case) -> list[Data]:
    found: list[Data] = []
    map_data(found.append, list(case.values.values()))
    return [data for data in found if data.values is None]


def _has_reals(case: Case) -> bool:
    return any(data.dtype in _REALS for data in _drawn(case))


def drawn_shapes(case: Case) -> list[list[int]]:
    return [data.dims for data in _drawn(case)]


def largest(case: Case) -> list[int]:
    return max(drawn_shapes(case), key=math.prod)


def enlarged(case: Case, size: int, elements: int) -> Case:
    """Stretch every axis of this size, so that shapes that had to agree still do."""
    shape = largest(case)
    factor = max(round((elements / math.prod(shape)) ** (1 / shape.count(size))), 1)

    def stretched(data: Data) -> Data:
        dtype = "f32" if data.dtype in _REALS else data.dtype
        if data.values is not None:
            return replace(data, dtype=dtype)
        return replace(data, dtype=dtype, shape=[n * factor if n == size else n for n in data.dims])

    return replace(case, values={n: map_data(stretched, v) for n, v in case.values.items()})
