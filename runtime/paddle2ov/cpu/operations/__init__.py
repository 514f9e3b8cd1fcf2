"""Faults that must be avoided as a node is made, since the builder relies on its shape or value.

A module lists its operations in `ROOTS`, and has `detour(name, opset, inputs, attrs)`, which gives
the results, or None to have the node made as it is.
"""

from __future__ import annotations

from typing import Any

from paddle2ov.builder.nodes import make
from paddle2ov.builder.tensor import Tensor
from paddle2ov.cpu.discovery import modules_in


def make_safely(name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]) -> list[Tensor]:
    for module in modules_in(__name__).get(name, ()):
        results: list[Tensor] | None = module.detour(name, opset, inputs, attrs)
        if results is not None:
            return results
    return make(name, opset, inputs, attrs)
