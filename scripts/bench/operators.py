"""Time each operator beside the installed Paddle, at a usual size and at ten times that.

The cases are the specs' own tests, stretched along their first axis and along their last. Both
sides get one thread, and the figures are CPU times, so a busy machine changes them little.
"""

from __future__ import annotations

import argparse
import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

import paddle2ov
from paddle2ov.core.cases import Case
from paddle2ov.testing import Suite, oracle
from paddle2ov_codegen.compiler import compile_paths
from paddle2ov_codegen.live import import_pack
from paddle2ov_codegen.locations import SPECS
from paddle2ov_codegen.tools.live_tests import import_suites
from scripts.bench.enlarging import enlarged, largest, seeds
from scripts.bench.tables import Table
from scripts.isolation import Send, messages_from

ELEMENTS = (224 * 224, 10 * 224 * 224)  # of the largest tensor
MOST_RATIO = 10
MOST_GROWTH = 3  # of the ratio, from the usual size to the larger
_NOTICEABLE = 0.002  # seconds
_ATTEMPTS = 3  # at a case that Paddle still takes once it is stretched
_PATIENCE = 120
_RAISED = "raised"


@dataclass(frozen=True)
class Timing:
    op: str
    shape: list[int]  # at the usual size
    paddles: list[float]  # seconds at each size, as far as it got
    ours: list[float]
    limit: float
    has_raised: bool

    @property
    def finding(self) -> str:
        if self.has_raised:
            return "raises an error"
        if len(self.ours) < len(self.paddles):
            return "over the limit" if self.paddles[-1] * MOST_RATIO < self.limit else ""
        ratios = [ours / paddles for ours, paddles in zip(self.ours, self.paddles, strict=True)]
        if self.ours[-1] < _NOTICEABLE:
            return ""
        if ratios[-1] > max(MOST_GROWTH * ratios[0], MOST_GROWTH):
            return "grows faster"
        return "slow" if max(ratios) > MOST_RATIO else ""


def main() -> int:
    parser = argparse.ArgumentParser(prog="nox -s bench_operators --", description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"], help="operators or families, as globs")
    parser.add_argument("--cases", type=int, default=1, help="for each operator and axis")
    parser.add_argument("--limit", type=float, default=2, help="CPU seconds for each size and side")
    parser.add_argument("--all", action="store_true", help="list those without a finding too")
    arguments = parser.parse_args()
    paths = [
        path
        for path in sorted((SPECS / "ops").glob("*/*.yaml"))
        if any(
            fnmatchcase(part, name)
            for part in (path.stem, path.parent.name)
            for name in arguments.names
        )
    ]
    pack = compile_paths(paths)
    timings, untimed = [], []
    for spec, suite in import_suites(pack, import_pack(pack)).items():
        found = list(timings_of(suite, arguments.cases, arguments.limit))
        timings += found
        untimed += [] if found else [str(spec.op)]
    table = Table(
        f"Operators beside Paddle {oracle.paddle.__version__} (ms of CPU time)",
        ["Operator", "Shape", "Paddle", "paddle2ov", "Paddle, 10x", "paddle2ov, 10x", "Finding"],
    )
    for timing in timings:
        if timing.finding or arguments.all:
            pairs = [
                side[i] * 1000 if i < len(side) else None
                for i in (0, 1)
                for side in (timing.paddles, timing.ours)
            ]
            table.add(timing.op, str(timing.shape), *pairs, timing.finding)
    table.verdicts.append(f"Timed: {len(paths) - len(untimed)} of {len(paths)} specs")
    table.verdicts.append(f"No test that this Paddle runs at size: {', '.join(untimed) or '-'}")
    print(table)
    return 0


def timings_of(suite: Suite, count: int, limit: float) -> Iterator[Timing]:
    cases, done = seeds(suite), set()
    for axis in (-1, 0):
        left = count
        # The axes start from different cases, so that they meet different rules.
        for case in (cases[-axis:] + cases[:-axis])[: count + _ATTEMPTS]:
            size = largest(case)[axis]
            if not left or (case.name, size) in done:
                continue
            done.add((case.name, size))
            sized = [enlarged(case, size, elements) for elements in ELEMENTS]
            with tempfile.TemporaryDirectory() as folder:
                work = partial(_time_both, suite, sized, Path(folder), limit)
                messages = list(messages_from(work, _PATIENCE))
            if times := [item for item in messages if type(item) is float]:
                left -= 1
                op, shape = suite.translator.op, largest(sized[0])
                yield Timing(op, shape, times[0::2], times[1::2], limit, _RAISED in messages)


def _time_both(suite: Suite, cases: list[Case], folder: Path, limit: float, send: Send) -> None:
    """Send Paddle's seconds and then ours, for each case. At the limit, a signal ends this."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())  # Paddle rejects many a case
    for number, case in enumerate(cases):
        prefix = folder / f"model{number}"
        signal.setitimer(signal.ITIMER_PROF, limit + 1)
        feed = suite.export(case, prefix)
        with oracle.prepared_call(prefix, feed) as call:
            send(_seconds(call))
        signal.setitimer(signal.ITIMER_PROF, limit + 1)
        try:
            runner = paddle2ov.load(prefix, threads=1)
            signal.setitimer(signal.ITIMER_PROF, limit)
            send(_seconds(partial(runner, {port.name: feed[port.name] for port in runner.inputs})))
        except paddle2ov.Error:
            send(_RAISED)
            return


def _seconds(call: Callable[[], object]) -> float:
    """Take the best of a few calls. The first also prepares, so it stands only for long ones."""
    times: list[float] = []
    while len(times) < 4 and sum(times) < 0.2:
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
    return min(times)


if __name__ == "__main__":
    sys.exit(main())
