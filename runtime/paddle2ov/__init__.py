"""Convert exported PaddlePaddle models to OpenVINO IR, and run them on CPU."""

from paddle2ov import telemetry as _telemetry  # noqa: F401  # must be first to import OpenVINO
from paddle2ov.conversion import convert
from paddle2ov.errors import (
    ConversionError,
    DataError,
    Error,
    ModelFileError,
    OptionError,
    SpecError,
)
from paddle2ov.preparation.options import Options
from paddle2ov.running import Runner, load
from paddle2ov.saving import save

__all__ = [
    "ConversionError",
    "DataError",
    "Error",
    "ModelFileError",
    "OptionError",
    "Options",
    "Runner",
    "SpecError",
    "convert",
    "load",
    "save",
]
