"""The operations on boxes do not compile unless their last dimension is known."""

from __future__ import annotations

from typing import Any

from paddle2ov.builder import Operation, Tensor
from paddle2ov.cpu.operations import make_safely
from paddle2ov.cpu.switches import fires

_BOXES = {"MatrixNms": 0, "MulticlassNms": 0, "ROIAlign": 1, "ROIPooling": 1}  # which input
ROOTS = tuple(_BOXES)
_RESHAPE = Operation("Reshape", 1)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    boxes = inputs[at := _BOXES[name]]
    if boxes.dims[-1] is not None or not fires(__name__):
        return None
    width = 5 if name == "ROIPooling" else 4
    pinned = _RESHAPE(boxes, [0] * (boxes.rank - 1) + [width], special_zero=True)
    return make_safely(name, opset, [*inputs[:at], pinned, *inputs[at + 1 :]], attrs)
