"""A model as PaddleX's predictors call it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from paddle2ov.core.errors import DataError
from paddle2ov.core.program import Array
from paddle2ov.running.loading import load
from paddle2ov.running.runner import Runner
from paddle2ov.running.widening import WideningRunner


class Model:
    def __init__(self, graph: Path, keywords: Mapping[str, Any]) -> None:
        runner = load(graph, **keywords)
        self._names = [port.name for port in runner.inputs]
        self._widening = WideningRunner(
            runner,
            # Shapes that the user has fixed stay so.
            lambda shapes: (
                runner if keywords.get("input") else load(graph, **{**keywords, "input": shapes})
            ),
        )

    @property
    def runner(self) -> Runner:
        return self._widening.runner

    def __call__(self, arrays: Sequence[Array]) -> list[Array]:
        """Every predictor gives its arrays in the alphabetical order of the inputs' names."""
        names = sorted(self._names)
        if len(arrays) != len(names):
            raise DataError(f"the model takes {', '.join(names)}, and got {len(arrays)} arrays")
        named = dict(zip(names, arrays, strict=True))
        return self._widening([named[name] for name in self._names])
