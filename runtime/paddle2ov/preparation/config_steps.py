"""The steps that a model's config may list, and what each does to the pixels."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Literal, TypeAlias, TypeVar

import msgspec
import numpy as np

from paddle2ov.core.program import Array

Step: TypeAlias = tuple[str, dict[str, Any]]
_Number: TypeAlias = float | str  # to YAML, 1e-2 is text
_Settings = TypeVar("_Settings", bound=msgspec.Struct)

_GEOMETRIC = re.compile(
    r"Resize|ResizeImage|ResizeTableImage|DetResizeForTest|CropImage|LetterBoxResize|WarpAffine"
    r"|TopDownEvalAffine|Pad|PadStride|PaddingTableImage|ResizeByLong|ResizeByShort|LimitLong"
    r"|Padding|UniMERNetImgDecode|LatexImageFormat|UniMERNetImageFormat"
)
_FOR_LABELS = re.compile(r"\w+Encode|KeepKeys")


class Suite(Enum):
    """PaddleX writes the configs of all of them."""

    detection = "PaddleDetection"
    ocr_or_clas = "PaddleOCR and PaddleClas"
    segmentation = "PaddleSeg"


_USUAL_FIGURES: dict[Suite, tuple[Any, Any]] = {
    Suite.ocr_or_clas: ([0.485, 0.456, 0.406], [0.229, 0.224, 0.225]),
    Suite.segmentation: (0.5, 0.5),
}


@dataclass(frozen=True)
class Config:
    suite: Suite
    steps: list[Step]
    model_name: str = ""
    architecture: str = ""

    @property
    def is_paddlex(self) -> bool:
        """PaddleX needs the model's name, and reads some steps otherwise than their suites do."""
        return bool(self.model_name)


@dataclass(frozen=True)
class Kept:
    """A step that changes the size, and so cannot be built in."""

    name: str
    settings: dict[str, Any]
    fill: Array  # the colour to pad the decoded image with
    is_fill_unstated: bool
    is_on_reals: bool  # rather than on bytes, which it would round

    def __str__(self) -> str:
        colour = [round(value) for value in self.fill.tolist()]
        return f"{self.name} {self.settings}" + f", padding with {colour}" * self.is_fill_unstated


@dataclass
class Recipe:
    """What the steps so far come to. The mean and the std are in the order of the decoded image."""

    config: Config
    colours: str = "RGB"
    mean: Array | None = None
    std: Array | None = None
    is_reversed: bool = False
    is_turned: bool = True  # as EXIF says
    kept: list[Kept] = field(default_factory=list)  # by the caller

    def normalize(self, mean: Array, std: Array) -> None:
        if self.mean is not None:
            raise ValueError("it normalizes twice")
        if not (mean.size and std.size and np.isfinite([*mean, *std]).all() and std.all()):
            raise ValueError("its mean and its std must be finite numbers, and no std 0")
        self.mean, self.std = self._turned(mean), self._turned(std)

    def keep(self, step: Step, fill: Any, is_on_reals: bool) -> None:
        """`fill` is what the step pads with, which after normalizing is not the raw colour."""
        colour = self._turned(np.array(fill or 0, float, ndmin=1))
        if self.mean is not None:
            colour = self.mean + colour * self.std
        is_unstated = fill is not None and self.mean is not None
        self.kept.append(Kept(*step, colour, is_unstated, is_on_reals))

    def options(self) -> dict[str, Any]:
        found = {"input_type": "u8", "input_layout": "NHWC", "reverse_channels": self.is_reversed}
        if self.mean is None or self.std is None:
            return found
        return found | {
            "mean": self._turned(self.mean).tolist(),
            "std": self._turned(self.std).tolist(),
        }

    def _turned(self, channels: Array) -> Array:
        return channels[::-1] if self.is_reversed else channels


class _Applied(msgspec.Struct, forbid_unknown_fields=True):
    """The settings of a step that is built in. Those that no method reads change no pixel."""

    def apply(self, recipe: Recipe, step: Step) -> None:
        """The layout is the model's to say, so a step that only transposes has nothing to add."""


class _Decode(_Applied):
    img_mode: Literal["RGB", "BGR", "GRAY"] | None = None
    to_rgb: bool = True
    to_np: bool = True
    channel_first: bool = False
    ignore_orientation: bool = False
    backend: str = "cv2"

    def apply(self, recipe: Recipe, step: Step) -> None:
        recipe.colours = self.img_mode or ("RGB" if self.to_rgb else "BGR")
        recipe.is_turned = not self.ignore_orientation


class _Normalize(_Applied):
    mean: _Number | list[_Number] | None = None
    std: _Number | list[_Number] | None = None
    scale: _Number | None = None
    is_scale: bool | None = None
    norm_type: Literal["mean_std", "none"] = "mean_std"
    order: Literal["", "hwc", "chw"] | None = ""
    is_channel_first: bool = False
    channel_num: Literal[1, 3] = 3  # with 4, Paddle adds a channel of zeros
    output_fp16: bool = False

    def apply(self, recipe: Recipe, step: Step) -> None:
        usual = _USUAL_FIGURES.get(recipe.config.suite, (None, None))
        if recipe.config.suite is Suite.detection and recipe.config.is_paddlex:
            usual = _USUAL_FIGURES[Suite.ocr_or_clas]
        mean = usual[0] if self.mean is None else self.mean
        std = usual[1] if self.std is None else self.std
        if self.norm_type != "none" and (mean is None or std is None):
            raise ValueError(f"{step[0]} lacks its mean or its std")
        pair = (0, 1) if self.norm_type == "none" else (mean, std)
        recipe.normalize(*(np.array(values, float, ndmin=1) / self._factor() for values in pair))

    def _factor(self) -> float:
        implied = 1 if self.is_scale is False else 1 / 255
        if self.scale is None:
            return implied
        # Paddle evaluates it; in practice it is a quotient.
        numerator, slash, denominator = str(self.scale).partition("/")
        factor = float(numerator) / (float(denominator) if slash else 1)
        if not 0 < factor < np.inf:
            raise ValueError(f"its scale is {self.scale}")
        if self.is_scale is not None and not np.isclose(factor, implied):
            raise ValueError("its scale and is_scale contradict each other")
        return factor


class _ResizeAndNormalize(_Applied):
    """Scales pixels to -1..1, and then pads with zeros."""

    image_shape: Any = None
    padding: bool = True
    infer_mode: bool = False
    eval_mode: bool = False
    character_dict_path: str | None = None
    character_type: str | None = None
    use_tps: bool = False

    def apply(self, recipe: Recipe, step: Step) -> None:
        recipe.normalize(np.array([127.5]), np.array([127.5]))
        is_padded = self.padding or self.infer_mode or self.eval_mode
        recipe.keep(step, 0 if is_padded else None, is_on_reals=False)


class _ToGreyAndNormalize(_Applied):
    def apply(self, recipe: Recipe, step: Step) -> None:
        recipe.normalize(np.array([0.7931 * 255]), np.array([0.1738 * 255]))
        recipe.keep(step, None, is_on_reals=True)


class _Permute(_Applied):
    to_bgr: bool = False
    channel_first: bool = True

    def apply(self, recipe: Recipe, step: Step) -> None:
        recipe.is_reversed ^= self.to_bgr


_APPLIED: dict[str, type[_Applied]] = {
    "DecodeImage": _Decode,
    "Normalize": _Normalize,
    "NormalizeImage": _Normalize,
    "ClsResizeImg": _ResizeAndNormalize,
    "RecResizeImg": _ResizeAndNormalize,
    "SVTRRecResizeImg": _ResizeAndNormalize,
    "UniMERNetTestTransform": _ToGreyAndNormalize,
    "Permute": _Permute,
    "ToCHWImage": _Applied,
}


def recipe_of(config: Config) -> Recipe:
    recipe = Recipe(config)
    decodes_to_reals = config.suite is Suite.segmentation and not config.is_paddlex
    for step in config.steps:
        name, settings = step
        if name in _APPLIED:
            settings_as(_APPLIED[name], name, settings).apply(recipe, step)
        elif _GEOMETRIC.fullmatch(name):
            recipe.keep(step, _fill(step, config), decodes_to_reals or recipe.mean is not None)
        elif not _FOR_LABELS.fullmatch(name):
            raise ValueError(f"the step {name} is unknown")
    return recipe


def _fill(step: Step, config: Config) -> Any:
    match step:
        case "Pad", settings if config.suite is Suite.detection:
            return settings.get("fill_value", 127.5 if config.is_paddlex else 114)
        case "Padding", settings:
            return settings.get("im_padding_value", 127.5)
        case "LetterBoxResize", _:
            return 128
        case "LatexImageFormat" | "UniMERNetImageFormat", _:
            return 1
    return 0 if step[0].startswith("Pad") else None


def settings_as(kind: type[_Settings], name: str, settings: dict[str, Any]) -> _Settings:
    if unknown := [key for key in settings if key not in kind.__struct_fields__]:
        known = ", ".join(kind.__struct_fields__) or "none"
        raise ValueError(f"{name} has the unknown key {unknown[0]!r}; it takes {known}")
    try:
        return msgspec.convert(settings, kind)
    except msgspec.ValidationError as error:
        raise ValueError(f"{name}: {str(error).replace('$.', '')}") from error
