"""MulticlassNms sorts scores within 1e-6 of each other as equal. A power of two parts them."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Tensor
from paddle2ov.cpu.operations import make_safely
from paddle2ov.cpu.switches import fires

ROOTS = ("MulticlassNms",)
_GAIN, _LIMIT = 2.0**40, 1e38


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    if not fires(__name__):
        return None
    boxes, scores, *counts = inputs
    threshold = min(max(attrs.get("score_threshold", 0) * _GAIN, -_LIMIT), _LIMIT)
    inputs, attrs = [boxes, scores * _GAIN, *counts], attrs | {"score_threshold": threshold}
    rows, *others = make_safely(name, opset, inputs, attrs, after=__name__)
    return [rows * b.const([1, 1 / _GAIN, 1, 1, 1, 1], rows.dtype), *others]
