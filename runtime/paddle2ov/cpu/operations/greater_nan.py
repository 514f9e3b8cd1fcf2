"""With AVX-512 the plugin finds NaN greater than anything, and anything greater than NaN."""

from __future__ import annotations

from typing import Any

from paddle2ov.builder.nodes import make
from paddle2ov.builder.tensor import Tensor
from paddle2ov.core.dtypes import FLOATS
from paddle2ov.cpu.switches import fires

_MIRRORED = {"Greater": "Less", "GreaterEqual": "LessEqual"}
ROOTS = tuple(_MIRRORED)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    if inputs[0].dtype not in FLOATS or not fires(__name__):
        return None
    return make(_MIRRORED[name], opset, inputs[::-1], attrs)
