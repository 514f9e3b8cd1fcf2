"""An activation's FakeQuantize of 255 levels is stretched over 256, which is another grid."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Tensor
from paddle2ov.builder.nodes import make
from paddle2ov.cpu.switches import fires

ROOTS = ("FakeQuantize",)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    x, low, high, first, last = inputs
    if attrs["levels"] != 255 or b.known(x) or not fires(__name__):
        return None
    if b.known(low) and low.size == 1:  # the plugin fuses a Clamp
        [raised] = make("Clamp", 1, [x], {"min": b.float(low), "max": b.INF})
    else:
        raised = b.max(x, low)
    bounds = [low - (high - low) / 254, high, first - (last - first) / 254, last]
    return make(name, opset, [raised, *bounds], attrs | {"levels": 256})
