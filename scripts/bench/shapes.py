"""Measure a text recognizer that meets ever new widths: `load` beside OpenVINO left to itself."""

from __future__ import annotations

import itertools
import multiprocessing
import random
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np
import openvino as ov
from PIL import Image

import paddle2ov
from paddle2ov.core.program import Array
from scripts.bench import peers, rendered_pages
from scripts.bench.tables import Table, milliseconds, take_turns
from scripts.corpus import unpacked_models

_MODEL = "ppocrv4-rec-trained.pir"
_HEIGHT, _WIDTHS = 48, range(320, 870)
_BATCH, _LINE_HEIGHT = 6, 34  # PaddleOCR's batch, and the pixels that it crops for a line
_PAGES = 12
_CONTESTANTS = ("openvino", "load")


def memory(corpus: Path | None) -> Table:
    columns = ["Runs it", "After the largest", "After half", "After all"]
    table = Table(f"Memory of PP-OCRv4 rec over {len(_WIDTHS)} widths (MB)", columns)
    for model in unpacked_models(corpus, _MODEL) if corpus else ():
        with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            stock, ours = (pool.apply(_sizes, (name, model)) for name in _CONTESTANTS)
        for name, sizes in (("OpenVINO", stock), ("`load`", ours)):
            table.add(name, sizes[0], sizes[len(sizes) // 2], sizes[-1])
        table.require("The most, against the size after the largest", max(ours) / ours[0], 2)
    return table


def _sizes(name: str, model: Path) -> list[float]:
    run, sizes = _compiled(name, model), []
    *others, largest = _WIDTHS
    for width in [largest, *random.Random(0).sample(others, len(others))]:
        run(np.zeros((1, 3, _HEIGHT, width), np.float32))
        status = Path("/proc/self/status").read_text()
        sizes.append(int(status.split("VmRSS:")[1].split()[0]) * 1024 / 10**6)
    return sizes


def pages(corpus: Path | None, work: Path) -> Table:
    columns = ["Pages", "Lines in a call", "OpenVINO", "`load`", "Ratio"]
    table = Table(f"PP-OCRv4 rec on a page of {rendered_pages.LINES} lines (ms)", columns)
    for model in unpacked_models(corpus, _MODEL) if corpus else ():
        lines = [_line_widths(work / "lines.png", seed) for seed in range(_PAGES + 1)]
        for kind, read in (("all new", lines), ("one, again", lines[:1])):
            for batch in (_BATCH, 1):
                with ExitStack() as stack:
                    readers = {name: partial(_reader, name, read, batch) for name in _CONTESTANTS}
                    timers = {
                        name: timer
                        for name, reader in readers.items()
                        if (timer := stack.enter_context(peers.hosted(reader, model, {})))
                    }
                    times = take_turns(timers, rounds=_PAGES)
                ratio = float(np.median(np.divide(times["load"], times["openvino"])))
                table.add(kind, str(batch), *milliseconds(times, *_CONTESTANTS), ratio)
                if batch == _BATCH:
                    table.require(f"Ratio in PaddleOCR's batches, {kind}", ratio, 1.1)
    return table


def _line_widths(path: Path, seed: int) -> list[int]:
    """Render a page, and return the widths that PaddleOCR scales its lines to, in its order."""
    rendered_pages.render(path, seed)
    ink = np.asarray(Image.open(path).convert("L")) < 128
    edges = np.flatnonzero(np.diff(ink.any(1))) + 1
    lengths = [np.ptp(np.flatnonzero(line.any(0))) for line in np.split(ink, edges)[1::2]]
    return sorted(max(int(length) * _HEIGHT // _LINE_HEIGHT, _WIDTHS[0]) for length in lengths)


def _reader(name: str, pages: list[list[int]], batch: int, model: Path, _: peers.Feed) -> peers.Run:
    run, coming = _compiled(name, model), itertools.cycle(pages)

    def read() -> None:
        widths = next(coming)
        for first in range(0, len(widths), batch):
            group = widths[first : first + batch]
            run(np.zeros((len(group), 3, _HEIGHT, max(group)), np.float32))

    return read


def _compiled(name: str, model: Path) -> Callable[[Array], object]:
    if name == "load":
        return paddle2ov.load(model)
    settings = {"INFERENCE_PRECISION_HINT": "f32"}
    stock: Callable[[Array], object]
    stock = ov.Core().compile_model(paddle2ov.convert(model), "CPU", settings)
    return stock
