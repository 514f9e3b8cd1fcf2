"""Given no boxes, MatrixNms gives too few counts, or leaves them unset."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor
from paddle2ov.cpu.operations import make_safely
from paddle2ov.cpu.switches import fires

ROOTS = ("MatrixNms",)
_PAD, _RANGE = Operation("Pad", 12), Operation("Range", 4)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    images, _, boxes = inputs[1].shape
    if (boxes > 0) is True or not fires(__name__):
        return None
    rows, sources, counts = make_safely(name, opset, inputs, attrs, after=__name__)
    if None in counts.dims:
        counts = _PAD(counts, [0], [images - counts.shape[0]], pad_mode="constant")
    zeros = _RANGE(0, images, 1, output_type=counts.dtype) * 0
    return [rows, sources, b.select(boxes > 0, counts, zeros)]
