"""Measure how far an output is from Paddle's, and whether it shows anything."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from paddle2ov.core.program import Array, describe_array

# Both are shares of an output's range. A larger error than the first needs an explanation, and up
# to the second, it is one that every operator is right.
CLOSE, TOLERANCE = 1e-4, 2e-3
LABEL, SCORE, BOX = 0, 1, slice(2, 6)  # the columns of detections
_DETECTION_WIDTHS, _MOST_DETECTIONS = range(6, 11), 4000
_LARGEST_LABEL = 2**20  # beyond it, f32 has few digits left for a fraction
_FLAT = 1e-3
_SMALLEST_PROBABILITY, _PROBABILITY_STEP, _STRAY_SHARE = 1e-20, 5e-3, 0.01
_QUANTILES = (0.1, 0.5, 0.9, 1)


@dataclass(frozen=True)
class Difference:
    matches: bool
    text: str


def difference(got: Array, expected: Array, tolerance: float = CLOSE) -> Difference:
    """Compare labels and indices exactly, and reals to a share of their range."""
    if (got.dtype, got.shape) != (expected.dtype, expected.shape):
        return Difference(False, f"{describe_array(got)}, expected {describe_array(expected)}")
    if not got.size:
        return Difference(True, "empty")
    if expected.dtype.kind != "f":
        count = int(np.sum(got != expected))
        return Difference(not count, f"{count} of {got.size} elements differ")
    found = shares(got, expected)
    if found.max() > tolerance and _only_ties_moved(got, expected, tolerance):
        return Difference(True, "the same detections, those whose scores tie in another order")
    if are_detections(expected) and (count := int(np.sum(got[:, LABEL] != expected[:, LABEL]))):
        return Difference(False, f"the label differs in {count} of {len(got)} rows")
    worst = found.argmax()
    error, share = errors(got.flat[worst], expected.flat[worst]), found.flat[worst]
    if share > tolerance and is_whole(expected) and is_whole(got):
        return Difference(False, f"{np.sum(got != expected)} of {got.size} elements differ")
    text = f"largest error {error:.3g}, which is {share:.2g} of the range"
    if share <= tolerance <= CLOSE and _small_probabilities_differ(got, expected):
        return Difference(False, f"{text}, but the small probabilities differ")
    return Difference(bool(share <= tolerance), text)


def all_match(
    got: Mapping[str, Array], expected: Mapping[str, Array], tolerance: float = CLOSE
) -> bool:
    return all(difference(got[name], item, tolerance).matches for name, item in expected.items())


def errors(got: Array, expected: Array) -> Array:
    """Equal infinities and NaNs are no error, and unequal ones an infinite one."""
    with np.errstate(invalid="ignore", over="ignore"):
        found = np.abs(np.subtract(got, expected, dtype=np.result_type(expected, np.float32)))
    if np.isfinite(found).all():
        return np.asarray(found)
    same = (got == expected) | (np.isnan(got) & np.isnan(expected))
    return np.where(same, 0, np.nan_to_num(found, nan=np.inf, posinf=np.inf))


def shares(got: Array, expected: Array) -> Array:
    """Return each element's error as a share of the range. A wrong label counts as all of it."""
    if expected.dtype.kind != "f":
        return np.asarray(got != expected, np.float32)
    if are_detections(expected):
        columns = [shares(got[..., index], column) for index, column in enumerate(expected.T)]
        return np.stack(columns, -1)
    found = errors(got, expected)
    scaled = np.asarray(found / value_range(expected))
    return np.where(found < 0.5, scaled, np.maximum(scaled, 1)) if is_whole(expected) else scaled


def value_range(values: Array) -> float:
    """The spread of the finite values. Near-constant ones are measured against their size."""
    finite = values[np.isfinite(values)]
    if not finite.size:
        return 1.0
    least, most = float(finite.min()), float(finite.max())
    return most - least + 1e-2 * max(most, -least) + 1e-6


def is_whole(array: Array) -> bool:
    return all(
        (np.abs(part) < _LARGEST_LABEL).all() and (part == np.rint(part)).all()
        for part in (array.flat[:16], array)  # the first few mostly settle it
    )


def are_detections(array: Array) -> bool:
    """Tell whether the rows are a label, a score and a box."""
    return (
        array.ndim == 2
        and array.dtype.kind == "f"
        and array.shape[1] in _DETECTION_WIDTHS
        and 0 < len(array) <= _MOST_DETECTIONS
        and is_whole(array[:, LABEL])
    )


def _row_distances(got: Array, expected: Array) -> Array:
    """Return for each row of either how far the nearest row of the other is."""
    distances = shares(got[:, None], expected).max(-1)
    return np.concatenate([distances.min(0), distances.min(1)])


def _only_ties_moved(got: Array, expected: Array, tolerance: float) -> bool:
    return bool(
        are_detections(expected)
        and shares(got[:, SCORE], expected[:, SCORE]).max() <= tolerance
        and _row_distances(got, expected).max() <= tolerance
    )


def _small_probabilities_differ(got: Array, expected: Array) -> bool:
    """Beside one probability near 1, the others could be anything and stay within the range."""
    if expected.dtype == np.float16 or not 0 <= expected.min() <= expected.max() <= 1:
        return False
    stray = errors(got, expected) > _PROBABILITY_STEP * expected + _SMALLEST_PROBABILITY
    return bool(stray.mean() > _STRAY_SHARE)


def error_profile(got: Array, expected: Array) -> Array:
    """Sum the errors up as some quantiles and their mean, by which two differences compare."""
    if are_detections(expected) and len(got) and got.shape[1:] == expected.shape[1:]:
        found = _row_distances(got, expected)
    elif got.shape != expected.shape:
        found = np.array([np.inf])
    else:
        found = shares(got, expected) if got.size else np.zeros(1)
    return np.append(np.quantile(found, _QUANTILES, method="higher"), found.mean())


def shows_nothing(output: Array) -> bool:
    """Tell whether an output is so empty or flat that a wrong model might give it too."""
    finite = output[np.isfinite(output)].astype(np.float64)
    if finite.size <= 2:  # a count or a label for each sample; -1 stands for no detection
        return bool(np.isin(finite, (0, -1)).all())
    if are_detections(output):
        return not ((output[:, LABEL] >= 0) & (output[:, SCORE] != 0)).any()
    least, most = finite.min(), finite.max()
    is_dark_map = output.ndim > 3 and 0 <= least <= most < _FLAT
    step = _FLAT * max(most, -least) if output.dtype.kind == "f" else 0
    return bool(is_dark_map or most - least <= step)
