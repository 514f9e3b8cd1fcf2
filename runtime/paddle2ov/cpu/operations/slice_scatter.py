"""SliceScatter crashes when its bounds are fed.

ScatterUpdate writes the window one axis after another, from the innermost window out.
"""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor
from paddle2ov.cpu.switches import fires

ROOTS = ("SliceScatter",)
_RANGE, _SCATTER = Operation("Range", 4), Operation("ScatterUpdate", 3)
_SLICE = Operation("Slice", 8)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    if not b.known(inputs[5:]) or not fires(__name__):
        return None
    data, window = inputs[:2]
    starts, stops, steps = map(b.numbers, inputs[2:5])
    axes = b.numbers(inputs[5]) if inputs[5:] else b.range(len(starts))
    for i, axis in reversed(b.enumerate(axes)):
        places = _RANGE(0, data.shape[axis], 1, output_type=b.i64)
        picked = _SLICE(places, [starts[i]], [stops[i]], [steps[i]], [0])
        outer = _SLICE(data, starts[:i], stops[:i], steps[:i], axes[:i]) if i else data
        window = _SCATTER(outer, picked, window, axis)
    return [window]
