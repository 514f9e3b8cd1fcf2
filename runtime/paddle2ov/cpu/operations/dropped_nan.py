"""Clamp and HSigmoid turn NaN into their lower bound."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Tensor
from paddle2ov.builder.nodes import make
from paddle2ov.cpu.switches import fires

ROOTS = ("Clamp", "HSigmoid")


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    [x] = inputs
    if x.dtype not in b.FLOATS or not fires(__name__):
        return None
    [limited] = make(name, opset, inputs, attrs)
    return [b.select(x != x, x, limited)]
