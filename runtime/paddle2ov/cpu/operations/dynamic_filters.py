"""A convolution does not compile unless the shape of its filters is fixed.

So it becomes a matrix product, with windows that are gathered before it or scattered after it.
"""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor, Value
from paddle2ov.cpu.switches import fires

_FORWARD = ("Convolution", "GroupConvolution")
ROOTS = (*_FORWARD, "ConvolutionBackpropData", "GroupConvolutionBackpropData")
_BROADCAST, _GATHER = Operation("Broadcast", 3), Operation("Gather", 8)
_MAT_MUL, _PAD, _RANGE = Operation("MatMul", 1), Operation("Pad", 12), Operation("Range", 4)
_RESHAPE, _SCATTER = Operation("Reshape", 1), Operation("ScatterElementsUpdate", 12)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    x, filters = inputs[:2]
    is_explicit = len(inputs) == 2 and attrs.get("auto_pad", "explicit") == "explicit"
    if None not in filters.dims or not (name in _FORWARD or is_explicit) or not fires(__name__):
        return None
    zeros = [0] * (x.rank - 2)
    attrs = {"pads_begin": zeros, "pads_end": zeros, "output_padding": zeros} | attrs
    shape = filters.shape if name.startswith("Group") else [1, *filters.shape]
    matrices = _RESHAPE(filters, [*shape[:2], b.prod(shape[2:])])
    build = _convolved if name in _FORWARD else _spread
    return [build(x, matrices, shape, attrs)]


def _convolved(x: Tensor, matrices: Tensor, shape: list[Value], attrs: dict[str, Any]) -> Value:
    begins, ends, sizes, counts = [], [], [], []
    for i, (size, span) in enumerate(zip(x.shape[2:], _spans(shape, attrs), strict=True)):
        stride = attrs["strides"][i]
        begin, end = _padding(attrs, i, size, span)
        room = size + begin + end - span  # a first window may stick out by less than a stride
        begins.append(begin)
        ends.append(end + b.max(-room, 0))
        sizes.append(span + b.max(room, 0))
        counts.append(b.select(room > -stride, b.max(room, 0) // stride + 1, 0))
    padded = _PAD(x, [0, 0, *begins], [0, 0, *ends], pad_mode="constant")
    flat = _RESHAPE(padded, [0, 0, b.prod(sizes)], special_zero=True)
    windows = _GATHER(flat, _positions(sizes, shape[3:], counts, attrs), 2)
    columns = _RESHAPE(windows, [0, shape[0], b.prod(shape[2:]), b.prod(counts)], special_zero=True)
    product = _MAT_MUL(matrices, columns)
    return _RESHAPE(product, [0, shape[0] * shape[1], *counts], special_zero=True)


def _spread(x: Tensor, matrices: Tensor, shape: list[Value], attrs: dict[str, Any]) -> Value:
    counts, channels = x.shape[2:], shape[0] * shape[2]
    steps = b.zip(counts, attrs["strides"], _spans(shape, attrs))
    sizes = [(count - 1) * stride + span for count, stride, span in steps]
    columns = _RESHAPE(x, [0, *shape[:2], b.prod(counts)], special_zero=True)
    product = _MAT_MUL(matrices, columns, transpose_a=True)
    windows = _RESHAPE(product, [0, channels, b.prod(shape[3:] + counts)], special_zero=True)
    places = _BROADCAST(_positions(sizes, shape[3:], counts, attrs), windows.shape)
    blank = _BROADCAST(b.const(0, x.dtype), [x.shape[0], channels, b.prod(sizes)])
    sums = _SCATTER(blank, places, windows, 2, reduction="sum")
    image = _RESHAPE(sums, [0, 0, *sizes], special_zero=True)
    before = [-begin for begin in attrs["pads_begin"]]
    after = [extra - end for extra, end in b.zip(attrs["output_padding"], attrs["pads_end"])]
    return _PAD(image, [0, 0, *before], [0, 0, *after], pad_mode="constant")


def _spans(shape: list[Value], attrs: dict[str, Any]) -> list[Value]:
    return [(taps - 1) * gap + 1 for taps, gap in b.zip(shape[3:], attrs["dilations"])]


def _padding(attrs: dict[str, Any], i: int, size: Value, span: Value) -> tuple[Value, Value]:
    mode = attrs.get("auto_pad", "explicit")
    if not mode.startswith("same"):
        return (0, 0) if mode == "valid" else (attrs["pads_begin"][i], attrs["pads_end"][i])
    total = b.max(span - 1 - (size - 1) % attrs["strides"][i], 0)
    begin = (total + int(mode == "same_lower")) // 2
    return begin, total - begin


def _positions(
    sizes: list[Value], kernel: list[Value], counts: list[Value], attrs: dict[str, Any]
) -> Value:
    """List where each tap of each window lies in the flattened image, tap by tap."""
    pitches = [b.prod(sizes[i + 1 :]) for i in range(len(sizes))]
    steps = b.zip(kernel + counts, attrs["dilations"] + attrs["strides"], pitches * 2)
    places = b.const([0], b.i64)
    for count, step, pitch in steps:
        offsets = _RANGE(0, count, 1, output_type=b.i64) * (step * pitch)
        places = _RESHAPE(places[:, None] + offsets, [-1])
    return places
