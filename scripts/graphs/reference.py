"""What Paddle answers for a graph, and how far that answer can be relied on."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from paddle2ov.core.dtypes import BY_NUMPY
from paddle2ov.core.program import Array
from paddle2ov.testing import oracle
from scripts.graphs.comparison import Doubt, Feed, difference, distance
from scripts.graphs.language import Script, dtype_of
from scripts.graphs.range_ends import RangeScript
from scripts.graphs.shaking import ShakenScript
from scripts.graphs.sizes import RUNS, Shape
from scripts.graphs.ways import Exported
from scripts.graphs.workers import fill_unused_memory

_SHAKES = 24
_AT_ODDS = ("pd_op.einsum", "pd_op.gather")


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


def doubt(text: str, folder: Path, feed: Feed, expected: list[Array], got: list[Array]) -> Doubt:
    """Look into a run on which OpenVINO differs, until that is explained or the shakes run out.

    `answers` has exported the graph to `folder`.
    """
    if not _same(_run_on_other_garbage(folder / "model", feed), expected):
        return Doubt(unspecified="Paddle's answer does not repeat")
    tensors = _all_tensors(text, folder, feed)
    if _has_an_empty(feed, tensors) and _leaves_a_result_unset(text, folder, expected, tensors):
        return Doubt(unspecified="after an empty tensor, Paddle leaves a result unset")
    if _misshapes_an_empty_result(text, folder, feed):
        return Doubt(unspecified="Paddle gives an empty result another shape than it records")
    if not _same(_run_on_other_garbage(folder / "open", feed), tensors):  # a tanh may hide that
        return Doubt(unspecified="Paddle's answer does not repeat")
    if any(np.isnan(array).any() for array in tensors):
        return Doubt(unspecified="a NaN spreads")
    has_infinities = any(np.isinf(array).any() for array in tensors)
    reaches_an_end = has_infinities or "paddle.exp(" in text
    try:
        return _doubt_by(ShakenScript(text), folder, feed, expected, got, reaches_an_end)
    except Exception:  # as where Paddle records a wrong dtype for the result of a spec's call
        return _doubt_by(
            ShakenScript(text, with_specs=False), folder, feed, expected, got, reaches_an_end
        )


def _doubt_by(
    twin: Script,
    folder: Path,
    feed: Feed,
    expected: list[Array],
    got: list[Array],
    reaches_an_end: bool,
) -> Doubt:
    oracle.export(twin.build, folder / "shaken")
    spreads = [np.zeros(array.shape) for array in expected]
    if reaches_an_end:
        spreads = _moved_at_the_ends(twin.text, folder, feed, expected)
    with oracle.loaded(folder / "shaken") as answer:
        for _ in range(_SHAKES):
            for spread, shaken, theirs in zip(spreads, answer(feed), expected, strict=True):
                if shaken.shape != theirs.shape:
                    return Doubt(unspecified="rounding decides a shape")
                np.maximum(spread, distance(shaken, theirs), out=spread)
            if difference(got, expected, Doubt(spreads)) is None:
                break
    return Doubt(spreads)


def _moved_at_the_ends(text: str, folder: Path, feed: Feed, expected: list[Array]) -> list[Array]:
    oracle.export(RangeScript(text).build, folder / "ends")
    moved = oracle.run(folder / "ends", feed)
    return [
        distance(a, b) if a.shape == b.shape else np.zeros(b.shape)
        for a, b in zip(moved, expected, strict=True)
    ]


def _leaves_a_result_unset(
    text: str, folder: Path, expected: list[Array], tensors: list[Array]
) -> bool:
    """Tell whether a tensor looks as if no kernel had set it, against Paddle's own record.

    Such a one is 0-D, or f64 of shape [0] where a branch does not hand on an empty tensor.
    """
    records: list[tuple[int, str | None]] = []

    def build(exporter: oracle.Exporter) -> list[Any]:
        outputs = Script(text).build_with_all_outputs(exporter)
        records.extend((len(output.shape), dtype_of(output)) for output in outputs)
        return outputs

    def is_unset(array: Array, rank: int, dtype: str | None) -> bool:
        if not array.ndim:
            return rank > 0
        is_blank = array.shape == (0,) and array.dtype == np.float64
        return is_blank and (rank, dtype) != (1, "float64")

    oracle.export(build, folder / "ranked")
    # The outputs come first, and may differ when all tensors are fetched.
    pairs = [*zip(expected, records, strict=False), *zip(tensors, records, strict=False)]
    return any(is_unset(array, *record) for array, record in pairs)


def _misshapes_an_empty_result(text: str, folder: Path, feed: Feed) -> bool:
    """Tell whether one of a few operators contradicts a size that Paddle's own program records."""
    records: list[list[int] | None] = []

    def build(exporter: oracle.Exporter) -> list[Any]:
        outputs = Script(text).build_with_all_outputs(exporter)
        records.extend(list(v.shape) if _operator_of(v) in _AT_ODDS else None for v in outputs)
        return outputs

    oracle.export(build, folder / "recorded")
    return any(records) and any(
        record and not array.size and not _fits(array.shape, record)
        for record, array in zip(records, oracle.run(folder / "recorded", feed), strict=True)
    )


def _operator_of(value: Any) -> str:
    """Return nothing under Paddle 2, whose records of sizes are often wrong."""
    return str(value.get_defining_op().name()) if hasattr(value, "get_defining_op") else ""


def _fits(shape: tuple[int, ...], record: list[int]) -> bool:
    pairs = zip(shape, record, strict=False)
    return len(shape) == len(record) and all(recorded in (size, -1) for size, recorded in pairs)


def _run_on_other_garbage(prefix: Path, feed: Feed) -> list[Array]:
    """An answer that Paddle takes from memory that it never wrote then changes."""
    fill_unused_memory(0x31)
    try:
        return oracle.run(prefix, feed)
    finally:
        fill_unused_memory()


def _same(first: list[Array], second: list[Array]) -> bool:
    return all(
        a.shape == b.shape and not distance(a, b).any() for a, b in zip(first, second, strict=True)
    )


def largest_wide_number(text: str, folder: Path, feed: Feed) -> float:
    """Return the greatest size of an integer or an f64 value anywhere in a run."""
    wide = [
        a for a in _all_tensors(text, folder, feed) if a.dtype in (np.int32, np.int64, np.float64)
    ]
    return max((float(np.nanmax(np.abs(a.astype(float)), initial=0)) for a in wide), default=0.0)


def has_a_tiny_double(text: str, folder: Path, feed: Feed) -> bool:
    sizes = [np.abs(a) for a in _all_tensors(text, folder, feed) if a.dtype == np.float64]
    return any(((size > 0) & (size < np.finfo(np.float32).tiny)).any() for size in sizes)


def has_an_empty_tensor(text: str, folder: Path, feed: Feed) -> bool:
    return _has_an_empty(feed, _all_tensors(text, folder, feed))


def _has_an_empty(feed: Feed, tensors: list[Array]) -> bool:
    return not all(array.size for array in (*feed.values(), *tensors))


def _all_tensors(text: str, folder: Path, feed: Feed) -> list[Array]:
    oracle.export(Script(text).build_with_all_outputs, folder / "open")
    return oracle.run(folder / "open", feed)
