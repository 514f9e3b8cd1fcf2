"""Resize pixels as OpenCV does, which the suites use.

OpenCV cannot be a dependency: its four packages overwrite each other, and PaddleX pins one.
Pillow's filters smooth as they shrink, and so give other pixels.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple, TypeAlias

import numpy as np

from paddle2ov.core.program import Array

Size: TypeAlias = tuple[int, int]  # the height and the width
Pair: TypeAlias = tuple[float, float]  # down and across

_WEIGHT_BITS = 11  # of OpenCV's linear interpolation of bytes
_WARP_GRID = 32  # places between two pixels


class Filter(IntEnum):
    """By OpenCV's numbers."""

    nearest, linear, cubic, area, lanczos = range(5)


class _Taps(NamedTuple):
    """A row for each pixel that goes into a result, and a column for each result along an axis."""

    places: Array
    weights: Array


def resized(pixels: Array, size: Size, kind: Filter, scales: Pair | None = None) -> Array:
    """`scales` are the factors to sample by, where `size` has only their rounded products."""
    height, width = pixels.shape[:2]
    if size == (height, width):
        return pixels
    scales = scales or (size[0] / height, size[1] / width)
    taps = _repeated if kind is Filter.area and max(scales) > 1 else _TAPS[kind]
    rows, columns = (taps(np.arange(n), 1 / scale) for n, scale in zip(size, scales, strict=True))
    if kind is Filter.area:
        rows, columns = _inside(rows, height, True), _inside(columns, width, True)
    if pixels.dtype == np.uint8 and taps in (_linear, _repeated):
        return _in_fixed_point(pixels, rows, _inside(columns, width, True))
    return _weighed(pixels, rows, columns)


def warped(pixels: Array, size: Size, steps: Pair, starts: Pair) -> Array:
    """Sample linearly at `start + step * index` along each axis, with black beyond the edges."""
    rows, columns = (
        _inside(_around(np.floor(places * _WARP_GRID + 0.5) / _WARP_GRID, 1, _tent), length, False)
        for count, step, start, length in zip(size, steps, starts, pixels.shape, strict=False)
        for places in [start + step * np.arange(count)]
    )
    return _weighed(pixels, rows, columns)


def _around(centres: Array, reach: int, kernel: Callable[[Array], Array]) -> _Taps:
    places = np.floor(centres).astype(np.intp) + np.arange(1 - reach, reach + 1)[:, None]
    weights = kernel(np.abs(places - centres))
    return _Taps(places, weights / weights.sum(0))


def _centres(indices: Array, step: float) -> Array:
    return ((indices + 0.5) * step - 0.5).astype(np.float32)


def _tent(distance: Array) -> Array:
    return 1 - distance


def _keys(x: Array) -> Array:
    """The cubic of Keys, with a = -0.75."""
    return np.where(x < 1, (1.25 * x - 2.25) * x * x + 1, -0.75 * (((x - 5) * x + 8) * x - 4))


def _linear(indices: Array, step: float) -> _Taps:
    return _around(_centres(indices, step), 1, _tent)


def _covered(indices: Array, step: float) -> _Taps:
    """Weigh each pixel by how much of it a larger one covers."""
    starts = indices * step
    places = starts.astype(np.intp) + np.arange(int(step) + 2)[:, None]
    return _Taps(
        places, (np.minimum(places + 1, starts + step) - np.maximum(places, starts)).clip(0)
    )


def _repeated(indices: Array, step: float) -> _Taps:
    """What `area` means where an axis grows: only pixels across a seam are blended."""
    first = (indices * step).astype(np.intp)
    beyond = ((indices + 1) - (first + 1) / step).astype(np.float32).clip(0) % 1
    return _Taps(np.stack([first, first + 1]), np.stack([1 - beyond, beyond]))


_TAPS: dict[Filter, Callable[[Array, float], _Taps]] = {
    Filter.nearest: lambda i, step: _Taps((i * step).astype(np.intp)[None], np.ones((1, len(i)))),
    Filter.linear: _linear,
    Filter.area: _covered,
    Filter.cubic: lambda i, step: _around(_centres(i, step), 2, _keys),
    Filter.lanczos: lambda i, step: _around(
        _centres(i, step), 4, lambda x: np.sinc(x) * np.sinc(x / 4)
    ),
}


def _inside(taps: _Taps, length: int, keeps_sum: bool) -> _Taps:
    weights = taps.weights * ((taps.places >= 0) & (taps.places < length))
    if keeps_sum:
        weights = np.where(weights.any(0), weights, taps.weights)
        weights = weights / weights.sum(0)
    return _Taps(taps.places, weights)


def _down(rows: Array, places: Array) -> Array:
    return np.take(rows, places, axis=0, mode="clip")


def _across(rows: Array, columns: _Taps, channels: int) -> Array:
    """NumPy is quicker on whole rows than on the channels of each pixel."""
    firsts = columns.places.clip(0, rows.shape[1] // channels - 1) * channels
    places = (firsts[..., None] + np.arange(channels)).reshape(len(firsts), -1)
    weights = columns.weights.repeat(channels, axis=1)
    total: Array = np.take(rows, places[0], axis=1) * weights[0]
    for place, weight in zip(places[1:], weights[1:], strict=True):
        total += np.take(rows, place, axis=1) * weight
    return total


def _weighed(pixels: Array, rows: _Taps, columns: _Taps) -> Array:
    flat, channels = pixels.reshape(len(pixels), -1), pixels.shape[2]
    tall = np.zeros((rows.places.shape[1], flat.shape[1]), np.float32)
    for places, weights in zip(rows.places, rows.weights.astype(np.float32), strict=True):
        tall += _down(flat, places) * weights[:, None]
    result = _across(tall, _Taps(columns.places, columns.weights.astype(np.float32)), channels)
    if pixels.dtype == np.uint8:
        result = np.rint(result, out=result).clip(0, 255, out=result).astype(np.uint8)
    return result.reshape(len(result), -1, channels)


def _in_fixed_point(pixels: Array, rows: _Taps, columns: _Taps) -> Array:
    """Drop the bits that OpenCV drops, or a tenth of the pixels would be off by one."""
    flat, channels = pixels.reshape(len(pixels), -1), pixels.shape[2]
    rows, columns = (
        _Taps(places, np.rint(weights * 2**_WEIGHT_BITS).astype(np.int32))
        for places, weights in (rows, columns)
    )
    upper, lower = (
        (_across(_down(flat, places), columns, channels) >> 4) * weights[:, None] >> 16
        for places, weights in zip(*rows, strict=True)
    )
    result: Array = ((upper + lower + 2) >> 2).astype(np.uint8)
    return result.reshape(len(result), -1, channels)
