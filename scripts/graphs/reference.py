"""What Paddle answers for a graph, and how far that answer can be relied on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from paddle2ov.dtypes import BY_NUMPY
from paddle2ov.program import Array
from paddle2ov.testing import oracle
from scripts.graphs.comparison import Doubt, Feed, distance
from scripts.graphs.language import Script
from scripts.graphs.shaking import ShakenScript
from scripts.graphs.sizes import RUNS, Shape
from scripts.graphs.ways import Exported

_SHAKES = 24


@dataclass(frozen=True)
class Answers:
    exported: Exported
    outputs: dict[int, list[Array]]  # by run


def answers(text: str, folder: Path) -> Answers | str:
    """Export a graph and run it, or return why Paddle rejects it. It may reject just some runs."""
    script, prefix = Script(text), folder / "model"
    try:
        oracle.export(script.build, prefix)
    except Exception as error:
        return _reason(error)
    outputs: dict[int, list[Array]] = {}
    pending, reason = list(range(RUNS)), ""
    while pending:
        try:
            with oracle.loaded(prefix) as answer:  # anew after an error
                while pending:
                    outputs[pending[0]] = answer(script.feeds[pending[0]])
                    del pending[0]
        except Exception as error:
            reason, pending = _reason(error), pending[1:]
    feeds = {run: script.feeds[run] for run in outputs}
    return Answers(Exported(prefix, feeds, script.dynamic), outputs) if outputs else reason


def _reason(error: Exception) -> str:
    lines = [line.strip() for line in str(error).splitlines() if line.strip()]
    named = [line for line in lines if "Error" in line]
    return f"{type(error).__name__}: {(named or lines or [''])[-1][:200]}"


def described(text: str, folder: Path) -> list[tuple[Shape, str]]:
    """Return the shape and the dtype of each output, if Paddle takes every run."""
    given = answers(text, folder)
    if isinstance(given, str) or len(given.outputs) < RUNS:
        return []
    results = []
    for arrays in zip(*given.outputs.values(), strict=True):
        if len({array.ndim for array in arrays}) > 1:
            return []
        axes = zip(*(array.shape for array in arrays), strict=True)
        shape: Shape = [sizes if len(set(sizes)) > 1 else sizes[0] for sizes in axes]
        results.append((shape, BY_NUMPY[arrays[0].dtype].name))
    return results


def doubt(text: str, folder: Path, feed: Feed, expected: list[Array]) -> Doubt:
    """Look into one run on which OpenVINO differs. `answers` has exported the graph to `folder`."""
    if not _same(oracle.run(folder / "model", feed), expected):
        return Doubt(unspecified="Paddle's answer does not repeat")
    oracle.export(ShakenScript(text).build, folder / "shaken")
    with oracle.loaded(folder / "shaken") as answer:
        return _from_shakes(lambda: answer(feed), expected)


def _same(first: list[Array], second: list[Array]) -> bool:
    return all(
        a.shape == b.shape and not distance(a, b).any() for a, b in zip(first, second, strict=True)
    )


def _from_shakes(shake: Callable[[], list[Array]], expected: list[Array]) -> Doubt:
    shakes = [shake() for _ in range(_SHAKES)]
    largest = max(map(_largest_wide_number, shakes[0]))
    if all(any(np.isnan(array).any() for array in arrays) for arrays in shakes):
        return Doubt(largest=largest, unspecified="a NaN spreads")
    spreads = []
    for index, theirs in enumerate(expected):
        if any(arrays[index].shape != theirs.shape for arrays in shakes):
            return Doubt(largest=largest, unspecified="rounding decides a shape")
        spreads.append(np.max([distance(arrays[index], theirs) for arrays in shakes], axis=0))
    return Doubt(spreads, largest)


def _largest_wide_number(array: Array) -> float:
    is_wide = array.dtype in (np.int32, np.int64, np.float64)
    return float(np.nanmax(np.abs(array.astype(np.float64)), initial=0)) if is_wide else 0.0
