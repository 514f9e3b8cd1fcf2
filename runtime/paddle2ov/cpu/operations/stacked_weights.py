"""Under dynamic shapes, MatMul cannot broadcast against weights of rank 3."""

from __future__ import annotations

from typing import Any

from paddle2ov.builder import Operation, Tensor
from paddle2ov.cpu.operations import make_safely
from paddle2ov.cpu.switches import fires

ROOTS = ("MatMul",)
_SQUEEZE = Operation("Squeeze", 1)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    x, y = inputs
    if y.rank != 3 or None in y.dims or x.rank not in (2, 3) or None not in x.dims:
        return None
    if not fires(__name__):
        return None
    return [_SQUEEZE(make_safely(name, opset, [x, y[None]], attrs)[0], [0])]
