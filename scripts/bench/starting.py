"""Measure the way from files to the first answer, and the peak of memory, in fresh processes."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path

import numpy as np

from scripts.bench import real_sizes
from scripts.bench.tables import Table

_ROUNDS = 2  # the better counts, since a virtual machine's fresh pages may have to be fetched
# Prints the seconds after the imports, and the peak in MB after a second call.
_ANSWER = """import sys, time, numpy, paddle2ov, openvino
route, graph, inputs, cache = sys.argv[1:]
feed = dict(numpy.load(inputs))
start = time.perf_counter()
if route == "load":
    call = paddle2ov.load(graph, cache_dir=cache or None)
else:
    core = openvino.Core()
    model = core.read_model(graph) if route == "reader" else paddle2ov.convert(graph)
    call = core.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
call(feed)
seconds = time.perf_counter() - start
call(feed)
peak = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024 / 10**6
print([seconds, peak])"""


def first_answers(corpus: Path | None, work: Path) -> Table:
    """Where the reader cannot run a model, plain IR stands in for it."""
    times = ["`read_model` (s)", "`load` (s)", "Warm cache (s)"]
    columns = ["Model", *times, "`read_model` (MB)", "`load` (MB)"]
    table, rows = Table("From files to the first answer", columns), []
    for subject in real_sizes.subjects(corpus, work):
        [graph] = subject.graphs.values()
        np.savez(inputs := work / "inputs.npz", allow_pickle=False, **subject.feed)
        try:
            theirs = _least("reader", graph, inputs)
        except subprocess.CalledProcessError:
            theirs = _least("plain", graph, inputs)
        ours = _least("load", graph, inputs)
        warm, _ = _least("load", graph, inputs, work / "cache")  # the first round fills it
        table.add(subject.name, theirs[0], ours[0], warm, theirs[1], ours[1])
        rows.append((ours[0] / theirs[0], warm / theirs[0], ours[1] / theirs[1]))
    targets = {"of the first answer": 1.5, "with a warm cache": 1.0, "of memory": 1.5}
    for (what, worst), found in zip(targets.items(), zip(*rows, strict=True), strict=False):
        table.require_ratios(what, list(found), worst)
    return table


def _least(route: str, graph: Path, inputs: Path, cache: Path | None = None) -> list[float]:
    command = list(map(str, [sys.executable, "-c", _ANSWER, route, graph, inputs, cache or ""]))
    runs = [subprocess.run(command, capture_output=True, check=True) for _ in range(_ROUNDS)]
    return list(map(min, zip(*(json.loads(run.stdout) for run in runs), strict=True)))
