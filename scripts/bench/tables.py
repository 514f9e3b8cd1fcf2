"""Time contestants in turns, and lay out the results with their targets."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

Timer: TypeAlias = Callable[[], float]  # does the work, and gives its seconds


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(timers: Mapping[str, Timer], rounds: int, seconds: float = 0) -> dict[str, float]:
    """Take turns for at least so many rounds and seconds, each round starting one later."""
    names = list(timers)
    samples: dict[str, list[float]] = {name: [] for name in names}
    end = time.monotonic() + seconds
    while len(samples[names[0]]) < rounds or time.monotonic() < end:
        for name in names:
            samples[name].append(timers[name]())
        names.append(names.pop(0))
    return {name: statistics.median(times) for name, times in samples.items()}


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


def milliseconds(times: Mapping[str, float], *names: str) -> list[float | None]:
    return [times[name] * 1000 if name in times else None for name in names]


def ratios(times: Mapping[str, float], peer: float | None) -> dict[str, float]:
    """Hold each of our formats against the peer."""
    return {name: times[name] / peer for name in ("legacy", "pir") if peer and name in times}


def joined(by_format: Mapping[str, float]) -> str:
    return " / ".join(map(_number, by_format.values())) or "-"
