"""Unless its length is a power of two, a DFT keeps only three or four digits. RDFT keeps all."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor, Value
from paddle2ov.builder.coercion import as_operand
from paddle2ov.builder.nodes import make
from paddle2ov.cpu.switches import fires

ROOTS = ("DFT",)
_CONCAT, _GATHER = Operation("Concat", 1), Operation("Gather", 8)
_RANGE, _RDFT = Operation("Range", 4), Operation("RDFT", 9)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    pairs, given, *lengths = inputs
    if lengths or not b.known(given):
        return None
    axes = [axis % (pairs.rank - 1) for axis in b.numbers(given)]
    inexact = [axis for axis in axes if not _is_power_of_two(pairs.dims[axis])]
    if not inexact or not fires(__name__):
        return None
    if exact := [axis for axis in axes if axis not in inexact]:
        [pairs] = make(name, opset, [pairs, as_operand(exact)], attrs)
    real, imag = pairs[..., 0], pairs[..., 1]
    for axis in inexact:
        first, second = _spectrum(real, axis), _spectrum(imag, axis)
        real, imag = first.real - second.imag, first.imag + second.real
    return [_CONCAT(real[..., None], imag[..., None], axis=-1)]


def _is_power_of_two(length: int | None) -> bool:
    return length is not None and length > 1 and length.bit_count() == 1


def _spectrum(signal: Tensor, axis: int) -> Value:
    """The upper half of a real signal's frequencies mirrors the lower."""
    half, length = _RDFT(signal, [axis]), signal.shape[axis]
    bins = _RANGE(0, length, 1, output_type=b.i64)
    source = b.min(bins, length - bins)
    sign = b.select(bins == source, 1.0, -1.0)[(..., *[None] * (signal.rank - 1 - axis))]
    real, imag = (_GATHER(half[..., part], source, axis) for part in (0, 1))
    return b.complex(real, imag * b.cast(sign, signal.dtype))
