"""Decide which constants may be stored as f16."""

from __future__ import annotations

import numpy as np

from paddle2ov.core.program import Array

# Smaller constants are thresholds, scales and epsilons, and would save nothing.
_FEWEST_ELEMENTS = 64
_RELATIVE_STEP = 2.0**-10


def as_half(array: Array) -> Array | None:
    """Return the values as f16, unless that would do more than round them."""
    if array.dtype != np.float32 or array.size < _FEWEST_ELEMENTS:
        return None
    with np.errstate(over="ignore"):
        half = array.astype(np.float16)
    if not np.isfinite(half).all():  # masks, and values out of range
        return None
    error = np.abs(half - array)
    # Tiny values lose their digits, which matters unless larger ones stand beside them. Whole
    # numbers are positions or counts, and must stay exact.
    too_small = error.max() > _RELATIVE_STEP * np.abs(array).max()
    return None if too_small or (error.any() and (array == np.rint(array)).all()) else half
