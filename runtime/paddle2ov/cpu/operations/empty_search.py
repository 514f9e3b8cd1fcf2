"""The search of an empty sequence is skipped, and leaves garbage."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Tensor
from paddle2ov.builder.nodes import make
from paddle2ov.cpu.switches import fires

ROOTS = ("SearchSorted",)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    length = inputs[0].shape[-1]
    if (length > 0) is True or not fires(__name__):
        return None
    return [make(name, opset, inputs, attrs)[0] * b.min(length, 1)]
