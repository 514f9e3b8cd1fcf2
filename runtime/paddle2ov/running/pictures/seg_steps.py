"""PaddleSeg's steps that resize and pad."""

from __future__ import annotations

from typing import Any

from paddle2ov.core.program import Array
from paddle2ov.preparation.config_steps import Config
from paddle2ov.running.pictures.geometry import (
    Geometry,
    Length,
    Sides,
    factor_into,
    filter_of,
    upright,
)
from paddle2ov.running.pictures.picture import Picture, multiples

_ANOMALY_DETECTOR = "STFPM"  # the one model for which PaddleX keeps PaddleSeg's defaults


class Resize(Geometry):
    target_size: Sides = 512
    keep_ratio: bool | None = None
    size_divisor: Length | None = None
    interp: str = "LINEAR"

    def __post_init__(self) -> None:
        filter_of(self.interp)

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        size = upright(self.target_size)
        is_paddlex = config.is_paddlex and config.model_name != _ANOMALY_DETECTOR
        if is_paddlex if self.keep_ratio is None else self.keep_ratio:
            size = picture.times(factor_into(picture.size, size))
        stride = self.size_divisor or (32 if is_paddlex else 1)
        picture.resize(multiples(size, stride), filter_of(self.interp))


class ResizeByLong(Geometry):
    long_size: Length

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        picture.scale(self.long_size / max(picture.size))


class ResizeByShort(Geometry):
    short_size: Length
    max_size: float = 1e10

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        short, long = sorted(picture.size)
        picture.scale(min(self.short_size, int(self.max_size / long * short)) / short)


class LimitLong(Geometry):
    max_long: Length | None = None
    min_long: Length | None = None

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        long = max(picture.size)
        picture.scale(max(min(long, self.max_long or long), self.min_long or 0) / long)


class Padding(Geometry):
    target_size: Sides
    im_padding_value: Any = None
    label_padding_value: Any = None

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        picture.pad(upright(self.target_size), fill)


STEPS: dict[str, type[Geometry]] = {
    step.__name__: step for step in (Resize, ResizeByLong, ResizeByShort, LimitLong, Padding)
}
