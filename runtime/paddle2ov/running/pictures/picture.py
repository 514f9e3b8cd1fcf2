"""A picture on its way through the steps that change its size."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from paddle2ov.core.errors import DataError
from paddle2ov.core.program import Array
from paddle2ov.running.pictures.resampling import Filter, Pair, Size, resized, warped

_MOST_PIXELS = 2**26


@dataclass
class Picture:
    pixels: Array  # rows, columns and channels, from 0 to 255
    nearest_size: Callable[[Size], Size]  # that the model takes
    is_reversed: bool = False  # to BGR, which is quickest done last

    def __post_init__(self) -> None:
        self.original = self.size
        # What detectors are told: the size without padding, and the factors that led to it.
        self.content = self.size
        self.scales: Pair = (1, 1)

    @property
    def size(self) -> Size:
        return self.pixels.shape[0], self.pixels.shape[1]

    def resize(self, size: Size, kind: Filter = Filter.linear, scales: Pair | None = None) -> None:
        self.replace(resized(self.pixels, feasible(size), kind, scales), scales)

    def scale(self, factor: float, kind: Filter = Filter.linear) -> None:
        self.resize(self.times(factor), kind)

    def times(self, factor: float, rounded: Callable[[float], int] = round) -> Size:
        return rounded(self.size[0] * factor), rounded(self.size[1] * factor)

    def replace(self, pixels: Array, scales: Pair | None = None) -> None:
        """Take these pixels as the picture at another size."""
        down, across = scales or (pixels.shape[0] / self.size[0], pixels.shape[1] / self.size[1])
        self.pixels, self.scales = pixels, (self.scales[0] * down, self.scales[1] * across)
        self.content = self.size

    def warp(self, size: Size, steps: Pair, starts: Pair) -> None:
        self.pixels = warped(self.pixels, feasible(size), steps, starts)

    def pad(self, size: Size, fill: Array, corner: Size = (0, 0)) -> None:
        (height, width), (top, left) = self.size, corner
        if size == self.size:
            return
        if height > size[0] or width > size[1]:
            raise DataError(f"at {spelled(self.size)} it cannot be padded to {spelled(size)}")
        is_byte = np.array_equal(fill, fill.clip(0, 255).round())
        dtype = self.pixels.dtype if is_byte else np.dtype(np.float32)
        canvas = np.full((*feasible(size), self.pixels.shape[2]), fill, dtype)
        canvas[top : top + height, left : left + width] = self.pixels
        self.pixels = canvas


def feasible(size: Size) -> Size:
    if size[0] * size[1] > _MOST_PIXELS:
        raise DataError(f"it would become {spelled(size)}, which is over {_MOST_PIXELS:,} pixels")
    return max(size[0], 1), max(size[1], 1)


def spelled(size: Size) -> str:
    return f"{size[1]}x{size[0]}"


def multiples(size: Size, stride: int) -> Size:
    """Round up."""
    return -(-size[0] // stride) * stride, -(-size[1] // stride) * stride
