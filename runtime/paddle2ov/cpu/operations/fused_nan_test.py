"""IsNaN, IsInf and IsFinite go wrong when a Select is fused with them. Comparisons do not."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Tensor
from paddle2ov.cpu.switches import fires

ROOTS = ("IsFinite", "IsInf", "IsNaN")


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    [x] = inputs
    signs = attrs.get("detect_positive", True), attrs.get("detect_negative", True)
    if not any(signs) or not fires(__name__):
        return None
    if name == "IsNaN":
        return [x != x]
    if name == "IsFinite":
        return [b.abs(x) < b.INF]
    # An infinite f64 constant is clamped to the range of f32, and a computed value is not.
    return [(b.abs(x) if all(signs) else x if signs[0] else -x) >= b.INF]
