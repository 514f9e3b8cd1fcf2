"""Decide whether outputs differ from Paddle's by more than rounding can explain."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from paddle2ov.core.program import Array
from paddle2ov.testing.compare import TOLERANCES

Feed: TypeAlias = dict[str, Array]

# A few random roundings rarely add up as badly as the one other order of operations may.
_MARGIN = 4


@dataclass(frozen=True)
class Doubt:
    """What Paddle's answer for one run is worth."""

    spreads: Sequence[Array] = ()  # how far rounding moves each element of each output

    unspecified: str | None = None  # why no answer counts as wrong


def distance(ours: Array, theirs: Array) -> Array:
    """Return how far apart the elements are: infinitely, if just one is NaN."""
    with np.errstate(all="ignore"):
        same = (ours == theirs) | ((ours != ours) & (theirs != theirs))
        apart = np.abs(ours.astype(np.complex128) - theirs.astype(np.complex128))
        least = 1.0 if theirs.dtype.kind in "biu" else 0.0  # past 2^53, f64 loses the difference
        return np.where(same, 0.0, np.where(np.isnan(apart), np.inf, np.maximum(apart, least)))


def difference(got: list[Array], expected: list[Array], doubt: Doubt | None = None) -> str | None:
    if len(got) != len(expected):
        return f"{len(got)} outputs, expected {len(expected)}"
    for index, (ours, theirs) in enumerate(zip(got, expected, strict=True)):
        if (ours.dtype, ours.shape) != (theirs.dtype, theirs.shape):
            return (
                f"output {index} is {ours.dtype}{list(ours.shape)}, "
                f"expected {theirs.dtype}{list(theirs.shape)}"
            )
        relative, absolute = TOLERANCES.get(theirs.dtype.name, (0.0, 0.0))
        allowed = absolute + relative * np.abs(np.where(np.isfinite(theirs), theirs, 0.0))
        if doubt is not None and doubt.spreads:
            allowed = allowed + _MARGIN * doubt.spreads[index]
        if (wrong := distance(ours, theirs) > allowed).any():
            return (
                f"output {index} differs in {wrong.sum()} of {theirs.size} elements: "
                f"{ours[wrong][:4]}, expected {theirs[wrong][:4]}"
            )
    return None
