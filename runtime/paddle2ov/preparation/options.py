"""What `convert` and `load` take by keyword, and the commands as flags."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import TypeAlias

from numpy.typing import ArrayLike

from paddle2ov.preparation import keywords
from paddle2ov.readers import Source

PathLike: TypeAlias = str | os.PathLike[str]
Shape: TypeAlias = Sequence[int | tuple[int, int] | None]


@dataclass(frozen=True, kw_only=True)
class Options:
    """docs/deployment.md describes each."""

    params: Source | None = None
    specs: PathLike | Sequence[PathLike] | None = None
    input: str | Sequence[str] | Mapping[str, Shape | None] = ()
    fix: Mapping[str, ArrayLike] = field(default_factory=dict)
    output: str | Sequence[str] = ()
    without_nms: bool = False
    rename: Mapping[str, str] = field(default_factory=dict)
    preprocess: bool = False
    model_config: PathLike | None = None
    image: str | None = None
    input_type: str | None = None
    input_layout: str | None = None
    reverse_channels: bool = False
    mean: float | Sequence[float] | None = None
    std: float | Sequence[float] | None = None
    output_type: str | None = None
    fp16: bool = False
    int8: bool = False
    rewrites: bool | str | Sequence[str] = True
    tune: bool | int | None = None
    runs_on: tuple[str, str] | None = None

    def __post_init__(self) -> None:
        for item in fields(self):
            kind = keywords.SWITCH if item.default is False else _KINDS[item.name]
            may_be_none = item.default is None or item.default is False
            (kind.or_none() if may_be_none else kind).check(item.name, getattr(self, item.name))


_KINDS = {
    "params": keywords.SOURCE,
    "specs": keywords.PATHS,
    "model_config": keywords.PATH,
    "input": keywords.SHAPES,
    "fix": keywords.VALUES,
    "output": keywords.NAMES,
    "rewrites": keywords.REWRITES,
    "tune": keywords.TUNING,
    "runs_on": keywords.TARGET,
    "rename": keywords.NEW_NAMES,
    **dict.fromkeys(("image", "input_type", "input_layout", "output_type"), keywords.TEXT),
    **dict.fromkeys(("mean", "std"), keywords.PER_CHANNEL),
}
