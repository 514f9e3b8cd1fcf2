"""Time the nodes of warm runs."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import Any

from paddle2ov.core.program import Array
from paddle2ov.running.engine import core
from paddle2ov.running.runner import Runner


class Stopwatch:
    """The first run at each shape prepares kernels and memory, so it is not counted.

    The plugin's counters are means over all runs and cannot be reset, so sums are subtracted.
    """

    def __init__(self, runner: Runner) -> None:
        """`runner` must have been compiled with counters."""
        self.runner = runner
        self._compiled: object = None
        self._runs = 0
        self._timed: Counter[tuple[str, ...]] = Counter()
        self._cold: dict[str, float] = defaultdict(float)

    def time(self, data: dict[str, Array], runs: int) -> None:
        shapes = tuple(f"{name}[{','.join(map(str, data[name].shape))}]" for name in data)
        if shapes not in self._timed or self.runner.compiled_model is not self._compiled:
            self._warm_up(data)
        for _ in range(runs):
            self.runner(data)
        self._runs += runs
        self._timed[shapes] += runs

    def _warm_up(self, data: dict[str, Array]) -> None:
        before = self._sums() if self._runs else {}
        self.runner(data)
        if self.runner.compiled_model is not self._compiled:  # whose counters start afresh
            self._compiled, self._runs, before = self.runner.compiled_model, 0, {}
            self._timed.clear()
            self._cold.clear()
        self._runs += 1
        for name, total in self._sums().items():
            self._cold[name] += total - before.get(name, 0)

    def _sums(self) -> dict[str, float]:
        return {name: mean * self._runs for name, mean in self.runner.node_times().items()}

    def node_times(self) -> dict[str, float]:
        """Return each node's mean time in microseconds."""
        sums, runs = self._sums().items(), self._timed.total()
        return {name: max(total - self._cold[name], 0) / runs for name, total in sums}

    def conditions(self) -> dict[str, Any]:
        """Say what the times hold for."""
        settings, compiled = self.runner.settings, self.runner.compiled_model
        is_cpu = settings.device == "CPU"
        return {
            "runs": self._timed.total(),
            "shapes": list(map(list, self._timed)),
            "precision": settings.precision_used,
            "device": _full_name(settings.device),
            "threads": compiled.get_property("INFERENCE_NUM_THREADS") if is_cpu else None,
        }


def _full_name(device: str) -> str:
    """A list of devices, such as AUTO:GPU,CPU, has none."""
    return device if ":" in device else str(core().get_property(device, "FULL_DEVICE_NAME")).strip()
