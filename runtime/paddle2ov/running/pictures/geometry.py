"""What the steps that resize, crop and pad have in common. Each suite's are in its own module."""

from __future__ import annotations

from typing import Annotated, ClassVar, TypeAlias

import msgspec

from paddle2ov.core.program import Array
from paddle2ov.preparation.config_steps import Config
from paddle2ov.running.pictures.picture import Picture
from paddle2ov.running.pictures.resampling import Filter, Size

Length: TypeAlias = Annotated[int, msgspec.Meta(gt=0, le=2**16)]
# Not a tuple, whose union with a bounded number makes msgspec 0.23 crash the garbage collector.
Sides: TypeAlias = Length | Annotated[list[Length], msgspec.Meta(min_length=2, max_length=2)]

_FILTERS = {kind.name: kind for kind in Filter} | {
    "bilinear": Filter.linear,
    "bicubic": Filter.cubic,
    "lanczos4": Filter.lanczos,
}


class Geometry(msgspec.Struct, forbid_unknown_fields=True):
    """The settings of a step. Those that no method reads change no pixel."""

    needs_colours: ClassVar[bool] = False  # even where the model takes one channel

    def apply(self, picture: Picture, config: Config, fill: Array) -> None:
        """`fill` is the colour to pad with."""
        raise NotImplementedError


def both(sides: Sides) -> Size:
    return (sides, sides) if isinstance(sides, int) else (sides[0], sides[1])


def upright(sides: Sides) -> Size:
    """For the steps that give the width first."""
    return both(sides)[::-1]


def filter_of(given: str | int) -> Filter:
    if (kind := _FILTERS.get(given.lower()) if isinstance(given, str) else Filter(given)) is None:
        raise ValueError(f"the interpolation {given} is none of {', '.join(_FILTERS)}")
    return kind


def factor_into(size: Size, box: Size) -> float:
    """Return what fits the long side into the box's long one, and the short into the short."""
    return min(max(box) / max(size), min(box) / min(size))
