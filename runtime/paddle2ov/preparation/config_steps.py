"""The steps that a model's config may list, and what each does to the pixels."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

import msgspec
import numpy as np

from paddle2ov.core.program import Array

Step: TypeAlias = tuple[str, dict[str, Any]]
_Number: TypeAlias = float | str  # to YAML, 1e-2 is text

_IMAGENET_MEAN, _IMAGENET_STD = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]
_GEOMETRIC = re.compile(
    r"Resize|ResizeImage|ResizeTableImage|DetResizeForTest|CropImage|LetterBoxResize|WarpAffine"
    r"|TopDownEvalAffine|Pad|PadStride|PaddingTableImage"
)
_FOR_LABELS = re.compile(r"\w+Encode|KeepKeys")
_GREY = 114  # what PaddleDetection's Pad fills with; the other steps pad with zeros


@dataclass
class Recipe:
    """What the steps so far come to. The mean and the std are in the order of the decoded image."""

    colours: str = "RGB"
    mean: Array | None = None
    std: Array | None = None
    is_reversed: bool = False
    kept: list[str] = field(default_factory=list)  # by the caller

    def normalize(self, mean: Array, std: Array) -> None:
        if self.mean is not None:
            raise ValueError("it normalizes twice")
        self.mean, self.std = self._turned(mean), self._turned(std)

    def keep(self, step: Step, fill: Any = None) -> None:
        """`fill` is what the step pads with, which after normalizing is not the raw colour."""
        padding = ""
        if fill is not None and self.mean is not None:
            colour = self.mean + self._turned(np.array(fill, float, ndmin=1)) * self.std
            padding = f", padding with {[round(value) for value in colour.tolist()]}"
        self.kept.append(f"{step[0]} {step[1]}{padding}")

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
        mean = _IMAGENET_MEAN if self.mean is None else self.mean
        std = _IMAGENET_STD if self.std is None else self.std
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
        recipe.keep(step, 0 if self.padding or self.infer_mode or self.eval_mode else None)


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
    "Permute": _Permute,
    "ToCHWImage": _Applied,
}


def recipe_of(steps: list[Step], has_defaults: bool) -> Recipe:
    """PaddleOCR and PaddleClas have defaults for the mean and the std; PaddleDetection has none."""
    recipe = Recipe()
    for step in steps:
        name, settings = step
        if name in _APPLIED:
            _checked(name, settings, has_defaults).apply(recipe, step)
        elif _GEOMETRIC.fullmatch(name):
            fill = settings.get("fill_value", _GREY) if name == "Pad" else 0
            recipe.keep(step, fill if name.startswith("Pad") else None)
        elif not _FOR_LABELS.fullmatch(name):
            raise ValueError(f"the step {name} is unknown")
    return recipe


def _checked(name: str, settings: dict[str, Any], has_defaults: bool) -> _Applied:
    kind = _APPLIED[name]
    if unknown := [key for key in settings if key not in kind.__struct_fields__]:
        known = ", ".join(kind.__struct_fields__) or "none"
        raise ValueError(f"{name} has the unknown key {unknown[0]!r}; it takes {known}")
    try:
        step = msgspec.convert(settings, kind)
    except msgspec.ValidationError as error:
        raise ValueError(f"{name}: {str(error).replace('$.', '')}") from error
    needs_figures = isinstance(step, _Normalize) and step.norm_type != "none" and not has_defaults
    if needs_figures and None in (settings.get("mean"), settings.get("std")):
        raise ValueError(f"{name} lacks its mean or its std")
    return step
