"""Measure how conversion grows: its memory with the weights, and its cost with the operators."""

from __future__ import annotations

import json
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from scripts.bench import conversion
from scripts.bench.synthetic import dense_chain
from scripts.bench.tables import Table

_MB = 10**6
_POLL_SECONDS = 0.002
_ROUNDS = 9  # in a virtual machine, some runs wait for the host to hand over fresh pages
# Prints the seconds and the bytes of a conversion, after one that does the imports.
_CONVERT = """import sys, time, paddle2ov
peak = lambda: int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
paddle2ov.convert(sys.argv[1])
before, start = peak(), time.perf_counter()
model = paddle2ov.convert(sys.argv[2])
print([time.perf_counter() - start, peak() - before])"""


def memory(work: Path) -> Table:
    table = Table("Peak memory for a 1 GB model (MB)", ["Command", "Resident", "Private"])
    graphs = dense_chain(work / "large", layers=60, width=2048)
    weights = graphs["pir"].with_suffix(".pdiparams").stat().st_size / _MB
    table.add("`ovc`", *_peaks(conversion.ovc(graphs["legacy"], {}, work)))
    peaks = {format: _peaks(conversion.ours(graph, {}, work)) for format, graph in graphs.items()}
    for format, pair in peaks.items():
        table.add(f"`paddle2ov convert`, {format}", *pair)
    resident, private = map(max, zip(*peaks.values(), strict=True))
    table.require(f"Resident, for {weights:.0f} of weights", resident, round(1.1 * weights + 150))
    table.require("Private", private, 200)
    return table


def _peaks(command: list[str]) -> tuple[float, float]:
    """Linux keeps the peak of resident memory. That of private memory must be watched."""
    peaks = {"VmHWM:": 0, "RssAnon:": 0}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                if (fields := line.split())[0] in peaks:
                    peaks[fields[0]] = max(peaks[fields[0]], int(fields[1]) * 1024)
            time.sleep(_POLL_SECONDS)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peaks["VmHWM:"] / _MB, peaks["RssAnon:"] / _MB


def scaling(work: Path) -> Table:
    columns = ["Format", "10,000 (s)", "100,000 (s)", "10,000 (MB)", "100,000 (MB)"]
    table = Table("Ten times the operators", columns)
    first, *sizes = (dense_chain(work / f"chain{n}", n, width=4) for n in (1, 3_334, 33_334))
    for format in first:
        costs = np.array(
            [[_cost(first[format], graphs[format]) for graphs in sizes] for _ in range(_ROUNDS)]
        )
        seconds, megabytes = np.median(costs, axis=0).T
        time_ratio, memory_ratio = np.median(costs[:, 1] / costs[:, 0], axis=0)
        table.add(format, *seconds, *megabytes)
        table.require(f"Time, {format}", time_ratio, 12)
        table.require(f"Memory, {format}", memory_ratio, 12)
    return table


def _cost(first: Path, graph: Path) -> tuple[float, float]:
    printed = subprocess.check_output([sys.executable, "-c", _CONVERT, str(first), str(graph)])
    seconds, size = json.loads(printed)
    return seconds, size / _MB
