"""Take the pre-processing from the inference.yml or infer_cfg.yml beside a model."""

from __future__ import annotations

import logging
import re
from dataclasses import replace
from typing import Any

import numpy as np
import yaml

from paddle2ov.errors import OptionError
from paddle2ov.preparation.options import Options
from paddle2ov.program import Program
from paddle2ov.readers import CONFIG_NAMES

_LOG = logging.getLogger("paddle2ov")
_MOST_NODES = 1_000_000  # once aliases are expanded

_IMAGENET = {"mean": [0.485, 0.456, 0.406], "std": [0.229, 0.224, 0.225]}
_NORMALIZING = ("Normalize", "NormalizeImage")
# These also scale pixels to -1..1, and then pad with zeros.
_RESIZING_AND_NORMALIZING = ("RecResizeImg", "ClsResizeImg", "SVTRRecResizeImg")
_GEOMETRIC = re.compile(
    r"Resize|ResizeImage|ResizeTableImage|DetResizeForTest|CropImage|LetterBoxResize|WarpAffine"
    r"|TopDownEvalAffine|Pad|PadStride|PaddingTableImage"
)
_WITHOUT_EFFECT = re.compile(r"\w+Encode|KeepKeys|ToCHWImage|Permute|DecodeImage")


def with_config(options: Options, program: Program) -> Options:
    """Fill in the options that the user left out, and log which steps stay with the caller."""
    if not program.configs:
        raise OptionError(f"--preprocess needs {' or '.join(CONFIG_NAMES)} beside {program.path}")
    name, content = next(iter(program.configs.items()))
    try:
        found, kept = _interpreted(_steps(_parsed(content)))
    except (
        ArithmeticError,
        AttributeError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
        yaml.YAMLError,
    ) as error:
        cause = " ".join(str(error).split())
        raise OptionError(
            f"{program.path.with_name(name)} has no pre-processing that can be built in ({cause}); "
            "give --mean, --std and the rest yourself"
        ) from error
    _LOG.warning("%s leaves these steps with the caller: %s", name, "; ".join(kept))
    return replace(
        options,
        **{key: value for key, value in found.items() if _is_unset(getattr(options, key))},
    )


def _is_unset(value: Any) -> bool:
    return value is None or value is False


def _parsed(content: bytes) -> Any:
    loader = yaml.SafeLoader(content)
    root = loader.get_single_node()
    pending = [root]
    for node in pending:  # an alias is visited at each use, as merge keys and printing would
        if len(pending) > _MOST_NODES:
            raise ValueError(f"its aliases expand to over {_MOST_NODES} values")
        if isinstance(node, yaml.MappingNode):
            pending += [item for pair in node.value for item in pair]
        elif isinstance(node, yaml.SequenceNode):
            pending += node.value
    return root and loader.construct_document(root)


def _steps(config: dict[str, Any]) -> list[tuple[str, dict[str, Any]]]:
    if "Preprocess" in config:  # PaddleDetection
        return [
            (step["type"], {k: v for k, v in step.items() if k != "type"})
            for step in config["Preprocess"]
        ]
    if "PreProcess" not in config:
        raise ValueError("it lists no steps")
    steps = config["PreProcess"]["transform_ops"]
    return [(name, settings or {}) for step in steps for name, settings in step.items()]


def _interpreted(steps: list[tuple[str, dict[str, Any]]]) -> tuple[dict[str, Any], list[str]]:
    found: dict[str, Any] = {"input_type": "u8", "input_layout": "NHWC"}
    colours = next(
        (settings.get("img_mode", "RGB") for name, settings in steps if name == "DecodeImage"),
        "RGB",
    )
    kept = [f"decode the image as {colours}"]
    for name, settings in steps:
        if name in _NORMALIZING or name in _RESIZING_AND_NORMALIZING:
            if "mean" in found:
                raise ValueError("it normalizes twice")
            found |= _normalization(settings if name in _NORMALIZING else {"mean": 0.5, "std": 0.5})
        elif name == "Permute" and settings.get("to_bgr"):
            found |= {key: found[key][::-1] for key in ("mean", "std") if key in found}
            found["reverse_channels"] = True
        elif not _GEOMETRIC.fullmatch(name) and not _WITHOUT_EFFECT.fullmatch(name):
            raise ValueError(f"the step {name} is unknown")
        if name in _RESIZING_AND_NORMALIZING or _GEOMETRIC.fullmatch(name):
            pads = "mean" in found and (name in _RESIZING_AND_NORMALIZING or name.startswith("Pad"))
            filling = f", padding with {[round(value) for value in found['mean']]}" if pads else ""
            kept.append(f"{name} {settings}{filling}")
    return found, kept


def _normalization(settings: dict[str, Any]) -> dict[str, list[float]]:
    """Return the mean and the divisor in units of the raw pixel."""
    scale = settings.get("scale")
    if scale is None:
        scale = 1 / 255 if settings.get("is_scale", True) else 1
    elif isinstance(scale, str):  # Paddle evaluates it; in practice it is a quotient
        numerator, _, denominator = scale.partition("/")
        scale = float(numerator) / float(denominator or 1)
    values = {"mean": 0, "std": 1} if settings.get("norm_type") == "none" else _IMAGENET | settings
    return {
        key: (np.array(values[key], float, ndmin=1) / scale).tolist() for key in ("mean", "std")
    }
