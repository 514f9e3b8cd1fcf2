"""Exp gives infinity from 88.4 on, where f32 reaches to 88.7, and for NaN."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Tensor
from paddle2ov.builder.nodes import make
from paddle2ov.cpu.switches import fires

ROOTS = ("Exp",)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    [x] = inputs
    if b.known(x) or not fires(__name__):
        return None
    [root] = make(name, opset, [x * 0.5], attrs)
    # One chain, which the plugin fuses. Maximum gives its second operand if that is NaN.
    return [b.max(root**2, x)]
