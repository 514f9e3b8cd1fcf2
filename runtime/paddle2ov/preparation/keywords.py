"""Check the types of the keywords of `convert` and `load`, so that none is taken for another."""

from __future__ import annotations

import io
import os
import reprlib
from collections.abc import Callable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np

from paddle2ov.core.errors import OptionError


class Kind(NamedTuple):
    words: str
    fits: Callable[[Any], bool]

    def check(self, name: str, value: Any) -> None:
        if not self.fits(value):
            raise OptionError(f"{name} takes {self.words}, not {reprlib.repr(value)}")

    def or_none(self) -> Kind:
        return Kind(self.words, lambda value: value is None or self.fits(value))


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and value != ""


def _is_path(value: Any) -> bool:
    return _is_text(value) or isinstance(value, os.PathLike)


def _is_source(value: Any) -> bool:
    is_binary_stream = hasattr(value, "read") and not isinstance(value, io.TextIOBase)
    return _is_path(value) or isinstance(value, bytes | bytearray | memoryview) or is_binary_stream


def _is_list(value: Any, item_fits: Callable[[Any], bool]) -> bool:
    value = value.tolist() if isinstance(value, np.ndarray) else value
    is_ordered = isinstance(value, Sequence) and not isinstance(value, str | bytes | bytearray)
    return is_ordered and all(map(item_fits, value))


def _is_mapping(value: Any, item_fits: Callable[[Any], bool]) -> bool:
    return isinstance(value, Mapping) and all(
        isinstance(name, str) and item_fits(item) for name, item in value.items()
    )


def _is_number(value: Any) -> bool:
    value = value.tolist() if isinstance(value, np.ndarray) else value
    return isinstance(value, Real) and not isinstance(value, bool)


def _is_per_channel(value: Any) -> bool:
    values = value.ravel() if isinstance(value, np.ndarray) else value
    return _is_number(values) or (_is_list(values, _is_number) and len(values) > 0)


def _is_array(value: Any) -> bool:
    try:
        return np.asarray(value).dtype.kind in "biuf"
    except ValueError:  # its rows differ in length
        return False


def _is_names(value: Any) -> bool:
    return _is_text(value) or (not isinstance(value, np.ndarray) and _is_list(value, _is_text))


def _is_shape(value: Any) -> bool:
    """Each size is then checked as the text that it is spelled as."""
    is_iterable = hasattr(value, "__iter__") and not isinstance(value, str | bytes | set | Mapping)
    return value is None or is_iterable


SWITCH = Kind("True or False", lambda v: isinstance(v, Integral | np.bool_) and v in (0, 1))
TEXT = Kind("a string", _is_text)
PATH = Kind("a path", _is_path)
PATHS = Kind("a path or a list of paths", lambda v: _is_path(v) or _is_list(v, _is_path))
SOURCE = Kind("a path, bytes or a binary stream", _is_source)
NAMES = Kind("a string or a list of strings", _is_names)
NEW_NAMES = Kind("a dict from old names to new ones", lambda v: _is_mapping(v, _is_text))
VALUES = Kind("a dict from names to numbers or arrays", lambda v: _is_mapping(v, _is_array))
REWRITES = Kind(
    "True, False or the names of those to leave out", lambda v: SWITCH.fits(v) or _is_names(v)
)
TUNING = Kind(
    "True, False or the shortest side of the images to tune for",
    lambda v: isinstance(v, Integral | np.bool_) and int(v) >= 0,
)
TARGET = Kind(
    "a device and a precision, such as ('CPU', 'f32')",
    lambda v: _is_list(v, _is_text) and len(v) == 2,
)
PER_CHANNEL = Kind("a number or a list of numbers", _is_per_channel)
SHAPES = Kind(
    "a string, a list of strings, or a dict from names to lists of sizes",
    lambda value: _is_names(value) or _is_mapping(value, _is_shape),
)
