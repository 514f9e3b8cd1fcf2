"""Verify each tuning that `load` would give the calls, besides the one for large images."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

import openvino as ov

from paddle2ov.conversion.tuning import tuned_side
from paddle2ov.core.ports import ports_of
from paddle2ov.running.tunings import is_ordinary, side_for
from paddle2ov.verification.calls import Trial

_KEPT = 8  # for each side, since a folder of samples may not fit in memory


class Routes:
    """Notes the calls that go to the model for another side. Saved IR has no others."""

    def __init__(self, model: ov.Model, is_saved: bool) -> None:
        self._ports, self._side = ports_of(model.inputs), 0 if is_saved else tuned_side(model)
        self.elsewhere: dict[int, list[Trial]] = defaultdict(list)

    def for_the_longest(self, trials: Iterable[Trial]) -> Iterator[Trial]:
        """That model is right at any size, so small inputs, which are quick, test it too."""
        for trial in trials:
            feed = [trial.given[port.name] for port in self._ports]
            side = self._side and side_for(feed, self._ports, self._side)
            if side != self._side and len(self.elsewhere[side]) < _KEPT:
                self.elsewhere[side].append(trial)
            if not self._side or all(map(is_ordinary, feed)):
                yield trial
