"""Measure how far an output is from Paddle's."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from paddle2ov.program import Array, describe_array

TOLERANCE = 2e-3  # as a share of the output's range
# In a quantized model a value that falls on the other side of a step moves others by whole steps.
QUANTIZED_TOLERANCE = 2e-2
# A map of classes differs wherever two scores all but tie.
_TIED_SHARE = 0.005
_SCORE_COLUMN, _DETECTION_WIDTHS = 1, range(6, 9)  # class, score and a box
_TIE = 1e-4


@dataclass(frozen=True)
class Difference:
    matches: bool
    text: str


def difference(
    got: Array, expected: Array, tolerance: float, on_average: bool = False
) -> Difference:
    if (got.dtype, got.shape) != (expected.dtype, expected.shape):
        return Difference(False, f"{describe_array(got)}, expected {describe_array(expected)}")
    if expected.dtype.kind != "f":
        count = int(np.sum(got != expected))
        return Difference(count <= _TIED_SHARE * got.size, f"{count} of {got.size} elements differ")
    errors = _errors(got, expected)
    if not errors.size:
        return Difference(True, "empty")
    error = float(errors.mean() if on_average else errors.max())
    share = error / _range(expected)
    if share > tolerance and _same_detections(got, expected, tolerance):
        return Difference(True, "the same detections, but for those whose scores tie")
    kind = "mean" if on_average else "largest"
    return Difference(
        share <= tolerance, f"{kind} error {error:.3g}, which is {share:.2g} of the range"
    )


def _errors(got: Array, expected: Array) -> Array:
    """Equal infinities and NaNs are no error, and unequal ones an infinite one."""
    with np.errstate(invalid="ignore"):
        errors = np.nan_to_num(np.abs(got.astype(float) - expected), nan=np.inf, posinf=np.inf)
    return np.where((got == expected) | (np.isnan(got) & np.isnan(expected)), 0, errors)


def _range(values: Array) -> float:
    """The spread of the finite values. Near-constant ones are measured against their size."""
    finite = values[np.isfinite(values)].astype(float)
    return float(np.ptp(finite) + 1e-2 * np.abs(finite).max() + 1e-6) if finite.size else 1.0


def _same_detections(got: Array, expected: Array, tolerance: float) -> bool:
    """Tied rows may come in any order, and either of two may be suppressed or cut off."""
    if expected.ndim != 2 or expected.shape[1] not in _DETECTION_WIDTHS:
        return False
    scores = expected[:, _SCORE_COLUMN]
    gap = _TIE * _range(scores)
    if _errors(np.sort(got[:, _SCORE_COLUMN]), np.sort(scores)).max() > tolerance * _range(scores):
        return False
    allowed = tolerance * np.array([_range(column) for column in expected.T])
    tied = np.array([np.sum(np.abs(scores - score) <= gap) > 1 for score in scores])
    found = np.array([(_errors(got, row) <= allowed).all(1).any() for row in expected])
    in_place = (_errors(got, expected) <= allowed).all(1)
    excused = tied | (scores <= scores.min() + gap)
    return bool((found | excused).all() and (excused & ~in_place).any() and found.mean() >= 0.5)
