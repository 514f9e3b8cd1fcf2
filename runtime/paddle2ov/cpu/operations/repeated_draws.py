"""RandomUniform nodes with equal bounds are merged, and one of a fixed shape may be folded.

One whose shape is [] is skipped. Only integers can be hidden from all three, so reals are made of
them.
"""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor, Value
from paddle2ov.builder.coercion import INDEX_DTYPES, as_operand
from paddle2ov.builder.nodes import make
from paddle2ov.cpu.switches import fires

ROOTS = ("RandomUniform",)
_OR, _SQUEEZE = Operation("BitwiseOr", 13), Operation("Squeeze", 1)
_STEPS = 2**24


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    if not fires(__name__):
        return None
    shape, low, high = inputs
    if low.dtype in INDEX_DTYPES:
        return [_integers(opset, shape, low, high, attrs)]
    bounds = b.const(0, b.i32), b.const(_STEPS, b.i32)
    steps = _integers(opset, shape, *bounds, attrs | {"output_type": "i32"})
    return [b.cast(b.cast(steps, b.f32) / _STEPS, low.dtype) * (high - low) + low]


def _integers(opset: int, shape: Tensor, low: Tensor, high: Tensor, attrs: dict[str, Any]) -> Value:
    back = 0 if attrs.get("global_seed") or attrs.get("op_seed") else b.serial()
    inputs = [as_operand([1, *b.numbers(shape)]), low - back, high - back]
    [draws] = make("RandomUniform", opset, inputs, attrs)
    return _SQUEEZE(_OR(draws, 0), [0]) + back  # BitwiseOr has no kernel for folding
