"""Compare outputs with Paddle's. Nothing is cast to make it comparable."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import numpy as np

from paddle2ov.core.program import Array

# Relative and absolute. The CPU plugin computes f64 in f32. Other dtypes must be exact.
TOLERANCES = {"float16": (2e-3, 1e-3), "float32": (1e-4, 5e-5), "float64": (1e-4, 5e-5)}
_STANDARD_ERRORS = 5
_FEWEST_DRAWS = 1000


def assert_same(got: Sequence[Array], expected: Sequence[Array]) -> None:
    for index, ours, theirs in _of_one_type(got, expected):
        if tolerance := TOLERANCES.get(theirs.dtype.name):
            wrong = ~np.isclose(ours, theirs, *tolerance, equal_nan=True)
        else:
            wrong = ours != theirs
        if np.any(wrong):
            raise AssertionError(
                f"output {index} differs in {np.sum(wrong)} of {theirs.size} elements, first at "
                f"{np.argwhere(wrong)[0].tolist()}: {ours[wrong][:6]}, expected {theirs[wrong][:6]}"
            )


def assert_alike(got: Sequence[Array], expected: Sequence[Array]) -> None:
    """Compare the draws of random operators by their range, mean and variance."""
    for index, *pair in _of_one_type(got, expected):
        ours, theirs = (array.astype(float).reshape(-1) for array in pair)
        if theirs.size < _FEWEST_DRAWS:
            raise AssertionError(f"output {index} has fewer than {_FEWEST_DRAWS} draws to compare")
        # How far an extreme may stray follows from how thin Paddle's tails are.
        least, low, high, most = np.quantile(theirs, [0, 0.01, 0.99, 1])
        step = float(
            pair[1].dtype.kind == "i" and most - least > 1 and np.mean(theirs == most) < 0.05
        )
        if ours.min() < least - 3 * (low - least) or ours.max() > most + 3 * (most - high + step):
            raise AssertionError(
                f"output {index} spans {ours.min()} to {ours.max()}, expected {least} to {most}"
            )
        for name, power in (("mean", 1), ("variance", 2)):
            mine, paddles = ((draws - theirs.mean()) ** power for draws in (ours, theirs))
            error = paddles.std() * math.sqrt(2 / theirs.size) + paddles.mean() * 10 / theirs.size
            if not abs(mine.mean() - paddles.mean()) <= _STANDARD_ERRORS * abs(error):
                raise AssertionError(
                    f"the {name} of output {index} is off by {mine.mean() - paddles.mean():.3g}"
                )


def _of_one_type(
    got: Sequence[Array], expected: Sequence[Array]
) -> Iterator[tuple[int, Array, Array]]:
    if len(got) != len(expected):
        raise AssertionError(f"{len(got)} outputs, expected {len(expected)}")
    for index, (ours, theirs) in enumerate(zip(got, expected, strict=True)):
        if (ours.dtype, ours.shape) != (theirs.dtype, theirs.shape):
            raise AssertionError(
                f"output {index} is {ours.dtype}{list(ours.shape)}, "
                f"expected {theirs.dtype}{list(theirs.shape)}"
            )
        yield index, ours, theirs
