"""PaddleClas's steps that resize and crop."""

from __future__ import annotations

from typing import Literal

import numpy as np
from PIL import Image

from paddle2ov.core.errors import DataError
from paddle2ov.core.program import Array
from paddle2ov.preparation.config_steps import Config
from paddle2ov.running.pictures.geometry import Geometry, Length, Sides, filter_of, upright
from paddle2ov.running.pictures.picture import Picture, feasible, spelled


class ResizeImage(Geometry):
    size: Sides | None = None
    resize_short: Length | None = None
    interpolation: str | int | None = None
    backend: Literal["cv2", "pil", "PIL"] = "cv2"
    return_numpy: bool = True

    def __post_init__(self) -> None:
        if not (self.size or self.resize_short):
            raise ValueError("it has neither size nor resize_short")
        self._filter()

    def _filter(self) -> int:
        given = "bilinear" if self.interpolation is None else self.interpolation
        if self.backend == "cv2":
            return filter_of(given)
        if isinstance(given, int):
            return Image.Resampling(given)
        if (kind := Image.Resampling.__members__.get(given.upper().removesuffix("4"))) is None:
            raise ValueError(f"Pillow has no interpolation {given}")
        return kind

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        short = self.resize_short
        size = picture.times(short / min(picture.size)) if short else upright(self.size or 0)
        if self.backend == "cv2":
            picture.resize(size, filter_of(self._filter()))
            return
        channels = (Image.fromarray(channel) for channel in picture.pixels.transpose(2, 0, 1))
        planes = [plane.resize(feasible(size)[::-1], self._filter()) for plane in channels]
        picture.replace(np.dstack(list(map(np.asarray, planes))))


class CropImage(Geometry):
    size: Sides = 224

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        height, width = size = upright(self.size)
        top, left = (picture.size[0] - height) // 2, (picture.size[1] - width) // 2
        if min(top, left) < 0:
            raise DataError(f"at {spelled(picture.size)} it cannot be cropped to {spelled(size)}")
        picture.replace(picture.pixels[top : top + height, left : left + width], (1, 1))


STEPS: dict[str, type[Geometry]] = {step.__name__: step for step in (ResizeImage, CropImage)}
