"""PaddleDetection's steps that resize, pad and warp."""

from __future__ import annotations

from typing import Any

from paddle2ov.core.program import Array
from paddle2ov.preparation.config_steps import Config
from paddle2ov.running.pictures.geometry import (
    Geometry,
    Length,
    Sides,
    both,
    factor_into,
    filter_of,
    upright,
)
from paddle2ov.running.pictures.picture import Picture, multiples
from paddle2ov.running.pictures.resampling import Filter, Pair, Size

_KEEP_THE_RATIO = ("RCNN", "RetinaNet", "FCOS", "SOLOv2")  # among static graphs


class Resize(Geometry):
    target_size: Sides
    keep_ratio: bool | None = None
    interp: int | str | None = None
    # Only the static graphs of releases before 2.0 have the rest.
    max_size: int | None = None
    image_shape: Any = None
    use_cv2: bool = True
    resize_box: bool = False

    def __post_init__(self) -> None:
        filter_of(self.interp or 0)
        if not self.use_cv2:
            raise ValueError("use_cv2 must be true")

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        box, keeps_ratio = both(self.target_size), self.keep_ratio
        if self.max_size is not None:
            keeps_ratio = self.max_size > 0 and config.architecture in _KEEP_THE_RATIO
            box = (box[0], self.max_size) if keeps_ratio else box
        usual = Filter.cubic if config.is_paddlex else Filter.linear
        kind = usual if self.interp is None else filter_of(self.interp)
        if keeps_ratio is False or (config.is_paddlex and not keeps_ratio):
            picture.resize(box, kind)
        elif config.is_paddlex:
            picture.scale(factor_into(picture.size, box), kind)
        else:
            factor = min(box) / min(picture.size)
            if round(factor * max(picture.size)) > max(box):
                factor = max(box) / max(picture.size)
            picture.resize(picture.times(factor), kind, (factor, factor))
        if self.max_size and self.image_shape:
            picture.pad(both(self.max_size), fill)


class LetterBoxResize(Geometry):
    target_size: Sides

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        height, width = both(self.target_size)
        factor = min(height / picture.size[0], width / picture.size[1])
        picture.scale(factor, Filter.area)
        picture.scales = factor, factor
        corner = (height - picture.size[0]) // 2, (width - picture.size[1]) // 2
        picture.pad((height, width), fill, corner)


class Pad(Geometry):
    size: Sides
    fill_value: Any = None

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        picture.pad(both(self.size), fill)


class PadStride(Geometry):
    stride: int | None = None

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        stride = (32 if config.is_paddlex else 0) if self.stride is None else self.stride
        picture.pad(multiples(picture.size, max(stride, 1)), fill)


class WarpAffine(Geometry):
    """CenterNet's, which also turns RGB into BGR."""

    keep_res: bool | None = None
    pad: Length = 31
    input_h: Length = 512
    input_w: Length = 512
    scale: Any = None
    shift: Any = None
    down_ratio: Any = None

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        height, width = picture.size
        picture.is_reversed = not picture.is_reversed
        if config.is_paddlex if self.keep_res is None else self.keep_res:
            size = (height | self.pad) + 1, (width | self.pad) + 1
            _centre(picture, size, 1, (height // 2, width // 2))
        else:
            step = max(height, width) / self.input_w
            _centre(picture, (self.input_h, self.input_w), step, (height / 2, width / 2))


class TopDownEvalAffine(Geometry):
    """Takes the whole picture as the box of one person."""

    trainsize: Sides
    use_udp: bool = False

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        (height, width), size = picture.size, upright(self.trainsize)
        if self.use_udp:
            picture.warp(size, (height / max(size[0] - 1, 1), width / max(size[1] - 1, 1)), (0, 0))
        else:
            _centre(picture, size, width / size[1], (height / 2, width / 2))


def _centre(picture: Picture, size: Size, step: float, middle: Pair) -> None:
    starts = middle[0] - step * size[0] / 2, middle[1] - step * size[1] / 2
    picture.warp(size, (step, step), starts)


STEPS: dict[str, type[Geometry]] = {
    step.__name__: step
    for step in (Resize, LetterBoxResize, Pad, PadStride, WarpAffine, TopDownEvalAffine)
}
