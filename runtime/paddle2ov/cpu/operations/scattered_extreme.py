"""Without the old element, a scattered extreme starts from a finite bound, not the first update."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor
from paddle2ov.cpu.operations import make_safely
from paddle2ov.cpu.switches import fires

ROOTS = ("ScatterElementsUpdate",)
_SLICE = Operation("Slice", 8)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    if attrs.get("reduction") not in ("max", "min") or attrs.get("use_init_val", True):
        return None
    if not fires(__name__):
        return None
    data, indices, updates, axis = inputs
    backwards = [_SLICE(x, [-1], [b.INT_MIN], [-1], [b.int(axis)]) for x in (indices, updates)]
    [firsts] = make_safely(name, opset, [data, *backwards, axis], {"reduction": "none"})
    return make_safely(name, opset, [firsts, *inputs[1:]], attrs | {"use_init_val": True})
