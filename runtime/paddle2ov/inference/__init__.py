"""Stands in for `paddle.inference`: write `from paddle2ov import inference`, and change no more."""

from importlib import metadata as _metadata

from paddle2ov.inference.config import Config
from paddle2ov.inference.enums import DataType, PlaceType, PrecisionType, get_num_bytes_of_data_type
from paddle2ov.inference.predictor import Predictor, PredictorPool, create_predictor
from paddle2ov.inference.tensor import Tensor

__all__ = [
    "Config",
    "DataType",
    "PlaceType",
    "PrecisionType",
    "Predictor",
    "PredictorPool",
    "Tensor",
    "create_predictor",
    "get_num_bytes_of_data_type",
    "get_version",
]


def get_version() -> str:
    return f"version: paddle2ov {_metadata.version('paddle2ov')}\n"
