"""The steps of PaddleOCR's formula readers, UniMERNet and PP-FormulaNet."""

from __future__ import annotations

from typing import ClassVar

import numpy as np
from PIL import Image

from paddle2ov.core.program import Array
from paddle2ov.preparation.config_steps import Config
from paddle2ov.running.pictures.geometry import Geometry, Length
from paddle2ov.running.pictures.picture import Picture, feasible, multiples

_INK = 200 / 255  # of the way from the darkest pixel to the lightest
_LUMA = np.array([0.114, 0.587, 0.299], np.float32)  # that of BGR, which Paddle applies to RGB


class UniMERNetImgDecode(Geometry):
    """Crops to the ink, scales that to fit, and centres it."""

    needs_colours: ClassVar[bool] = True
    input_size: tuple[Length, Length]

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        image = Image.fromarray(picture.pixels.astype(np.uint8))
        grey = np.asarray(image.convert("L"))
        if span := np.ptp(grey):
            image = image.crop(Image.fromarray((grey - grey.min()) / span < _INK).getbbox())
        (height, width), short = self.input_size, min(image.size)
        across, down = (min(height, width) * side // short for side in image.size)
        image = image.resize(feasible((down, across))[::-1], Image.Resampling.BILINEAR)
        image.thumbnail((width, height))
        picture.replace(np.asarray(image))
        picture.pad(
            (height, width), fill, ((height - image.height) // 2, (width - image.width) // 2)
        )


class UniMERNetTestTransform(Geometry):
    """Makes it grey. The recipe has its normalizing."""

    needs_colours: ClassVar[bool] = True

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        picture.pixels = (picture.pixels @ _LUMA)[..., None]


class LatexImageFormat(Geometry):
    stride: ClassVar[int] = 16

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        picture.pad(multiples(picture.size, self.stride), fill)


class UniMERNetImageFormat(LatexImageFormat):
    stride: ClassVar[int] = 32


STEPS: dict[str, type[Geometry]] = {
    step.__name__: step
    for step in (UniMERNetImgDecode, UniMERNetTestTransform, LatexImageFormat, UniMERNetImageFormat)
}
