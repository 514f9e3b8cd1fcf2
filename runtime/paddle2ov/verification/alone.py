"""Judge one operator's result, given that it had the very operands that it had in Paddle."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from paddle2ov.core.dtypes import INT_MAX, INT_MIN
from paddle2ov.core.program import Array
from paddle2ov.preparation.sites import Site
from paddle2ov.verification.differences import Difference, are_detections, difference, errors
from paddle2ov.verification.taps import RANDOM, STEPS, Taps

OPERATOR_TOLERANCE = 5e-4  # of the largest value, and on average of the mean one
_NEGLIGIBLE = 1e-7
_MASKING = 1e4  # added to scores that must not count, which then dwarf the others
_ON_THE_EDGE = 1e-3  # the share of elements that may lie just between two steps


def difference_alone(got: Array, expected: Array, tolerance: float) -> Difference:
    if got.dtype == expected.dtype == np.int64:  # a bound that means "to the end" may be either's
        got, expected = got.clip(INT_MIN, INT_MAX), expected.clip(INT_MIN, INT_MAX)
    if got.size == expected.size and (got.size == 0 or {got.ndim, expected.ndim} == {0, 1}):
        got = got.reshape(expected.shape)  # releases differ in these, and no reader minds
    found = difference(got, expected, tolerance)
    is_plain = expected.dtype.kind == "f" and got.shape == expected.shape and got.size
    if not is_plain or are_detections(expected):
        return found
    sizes = np.nan_to_num(np.abs(expected), nan=0, posinf=0)
    ordinary = sizes[sizes < _MASKING / 2]
    scale = np.maximum(sizes, ordinary.max() if ordinary.size else sizes.max())
    tolerance = max(tolerance, 4 * float(np.finfo(expected.dtype).eps))
    excess = errors(got, expected) - _NEGLIGIBLE
    # A few large values would hide a shift of all the others, were it not for the mean.
    fits = (excess <= tolerance * scale).all() and excess.mean() <= tolerance * sizes.mean()
    return Difference(bool(fits), found.text)


def is_left_open(
    site: Site, got: Array, expected: Array, operands: Iterable[Array], taps: Taps
) -> bool:
    """Tell whether Paddle's result is only one of several that are right."""
    if taps.does(site, RANDOM):
        return True
    if got.shape != expected.shape or not got.size:
        return False
    if taps.does(site, STEPS) and expected.dtype.kind == "f":
        return bool(np.mean(~np.isclose(got, expected, rtol=1e-4)) <= _ON_THE_EDGE)
    return is_unstable_sort(site, taps) and any(
        _pick_the_same(keys, got, expected, axis)
        for keys in operands
        if keys.ndim - got.ndim in (0, 1) and got.dtype.kind == "i"
        for axis in range(keys.ndim)
    )


def is_unstable_sort(site: Site, taps: Taps) -> bool:
    """It gives values with their indices, and any order of equal values is right."""
    operator = site.operator
    gives_both = len(operator.outputs) > 1
    return taps.does(site, ["TopK"]) and gives_both and not operator.attrs.get("stable")


def _pick_the_same(keys: Array, got: Array, expected: Array, axis: int) -> bool:
    if got.ndim < keys.ndim:  # one position for each row, without the axis
        got, expected = np.expand_dims(got, axis), np.expand_dims(expected, axis)
    others = [index for index in range(got.ndim) if index != axis]
    fits = all(keys.shape[index] == got.shape[index] for index in others)
    if not fits or got.min() < 0 or max(got.max(), expected.max()) >= keys.shape[axis]:
        return False
    mine, theirs = [np.take_along_axis(keys, indices, axis) for indices in (got, expected)]
    is_distinct = np.diff(np.sort(got, axis), axis=axis).all()
    return bool(is_distinct and np.array_equal(mine, theirs, equal_nan=keys.dtype.kind == "f"))
