"""Under static shapes, Pad takes a value that is fed for 0."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor
from paddle2ov.cpu.switches import fires

ROOTS = ("Pad",)
_BROADCAST, _PAD = Operation("Broadcast", 3), Operation("Pad", 12)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    data, before, after, *value = inputs
    if attrs.get("pad_mode") != "constant" or b.known(value) or not fires(__name__):
        return None
    ones = _BROADCAST(b.const(1, b.i32), data.shape)
    padded, inside = (_PAD(x, before, after, b.const(0, x.dtype), **attrs) for x in (data, ones))
    return [b.select(inside == 1, padded, value[0])]
