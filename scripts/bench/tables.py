"""Time contestants in turns, and lay out the results with their targets."""

from __future__ import annotations

import random
import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from operator import truediv
from typing import TypeAlias

Timer: TypeAlias = Callable[[], float]  # does the work, and gives its seconds
Samples: TypeAlias = dict[str, list[float]]  # each contestant's seconds, round by round


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def take_turns(timers: Mapping[str, Timer], rounds: int, seconds: float = 0) -> Samples:
    """Go on for at least so many rounds and seconds.

    Each round has a new order, since a turn finds the caches as the one before left them.
    """
    names, shuffler = list(timers), random.Random(0)
    samples: Samples = {name: [] for name in names}
    end = time.monotonic() + seconds
    while len(samples[names[0]]) < rounds or time.monotonic() < end:
        shuffler.shuffle(names)
        for name in names:
            samples[name].append(timers[name]())
    return samples


@dataclass
class Table:
    title: str
    columns: list[str]
    rows: list[list[str]] = field(default_factory=list)
    verdicts: list[str] = field(default_factory=list)
    holds: bool = True

    def add(self, *cells: str | float | None) -> None:
        self.rows.append([cell if isinstance(cell, str) else _number(cell) for cell in cells])

    def require(self, what: str, value: float, most: float) -> None:
        self.holds &= value <= most
        missed = "" if value <= most else ", MISSED"
        self.verdicts.append(f"{what}: {_number(value)} (target {most:g}{missed})")

    def require_ratios(self, what: str, ratios: list[float], worst: float, mean: float = 0) -> None:
        if ratios and mean:
            self.require(f"Geometric mean {what}", statistics.geometric_mean(ratios), mean)
        if ratios:
            self.require(f"Worst ratio {what}", max(ratios), worst)

    def __str__(self) -> str:
        rows = [self.columns, ["---"] * len(self.columns), *self.rows]
        lines = [f"| {' | '.join(row)} |" for row in rows]
        verdicts = [f"- {verdict}" for verdict in self.verdicts]
        return "\n".join([f"## {self.title}", "", *lines, "", *verdicts, ""])


def _number(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:.{3 if value < 0.5 else 2 if value < 10 else 1 if value < 100 else 0}f}"


def milliseconds(times: Samples, *names: str) -> list[float | None]:
    return [statistics.median(times[name]) * 1000 if name in times else None for name in names]


def ratio(times: Samples, name: str, *peers: str) -> float:
    """Hold a contestant against the fastest peer, round by round, and take the median.

    A shared machine changes its speed for seconds at a time, which cancels only within a round.
    """
    present = (times[peer] for peer in peers if peer in times)
    return float(max(statistics.median(map(truediv, times[name], peer)) for peer in present))


def ratios(times: Samples, *peers: str) -> dict[str, float]:
    """Do so for each of our formats, if some peer took part."""
    formats = ("legacy", "pir") if times.keys() & peers else ()
    return {name: ratio(times, name, *peers) for name in formats if name in times}


def joined(by_format: Mapping[str, float]) -> str:
    return " / ".join(map(_number, by_format.values())) or "-"
