"""Put one compiled model through its calls, report each, and reach a verdict."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol

from paddle2ov.core.errors import DataError
from paddle2ov.core.program import Array, describe_array
from paddle2ov.verification.calls import Subject, Trial, label_that_does_not_fit
from paddle2ov.verification.costs import cost
from paddle2ov.verification.differences import CLOSE, TOLERANCE, all_match, difference
from paddle2ov.verification.findings import Cause, Finding, Verdict
from paddle2ov.verification.leeway import Rounding

_CALLS_LOOKED_INTO = 2  # the second is the one with a batch
_CALLS_REPEATED = 32  # of a stream, since a large folder of pictures would not fit into memory


class Judge(Protocol):
    def explain(self, trial: Trial, got: Mapping[str, Array]) -> Finding: ...
    def of_failure(self, trial: Trial, error: DataError) -> Finding: ...
    def behind_right_outputs(self, trial: Trial) -> Finding | None: ...


@dataclass(frozen=True)
class Limits:
    tolerance: float | None = None
    max_cost: float | None = None


class Verifier:
    def __init__(
        self, subject: Subject, judge: Judge, limits: Limits, say: Callable[[str], None]
    ) -> None:
        self._subject, self._judge, self._limits, self._say = subject, judge, limits, say
        self.passed: dict[Trial, Mapping[str, Array]] = {}  # with what the model gave
        self._excuses: set[Cause] = set()

    def run(self, trials: Iterable[Trial]) -> Verdict:
        count = 0
        for count, trial in enumerate(trials, 1):
            if finding := self._first_call(trial):
                return Verdict(finding, failed=trial)
            if count > _CALLS_REPEATED and not isinstance(trials, list):
                del self.passed[trial]
        # There and back, as a service meets shapes: the last inputs twice in a row.
        for number, trial in reversed(list(enumerate(self.passed, 1))):
            if finding := self._second_call(number, trial):
                return Verdict(finding)
        repeated = len(self.passed) if len(self.passed) < count else None
        return Verdict(None, count, frozenset(self._excuses), repeated=repeated)

    def _first_call(self, trial: Trial) -> Finding | None:
        inputs = ", ".join(f"{name}: {describe_array(x)}" for name, x in trial.given.items())
        self._say(f"{trial.name} as {inputs}" if trial.name else inputs)
        if lost := label_that_does_not_fit(trial, self._subject.runner):
            return Finding(Cause.fault, lost)
        try:
            got = self._subject(trial)
        except DataError as error:
            self._say(f"  MISMATCH: {error}")
            return self._judge.of_failure(trial, error)
        tolerance = CLOSE if self._limits.tolerance is None else self._limits.tolerance
        found = {name: difference(got[name], x, tolerance) for name, x in trial.expected.items()}
        finding = None
        if not all(item.matches for item in found.values()):
            finding = self._judge.explain(trial, got)
        elif len(self.passed) < _CALLS_LOOKED_INTO:
            finding = self._judge.behind_right_outputs(trial)
        is_harmless = finding is None or finding.cause.is_harmless
        is_lossy = self._subject.rounding is not Rounding.f32 and is_harmless
        costs = {name: cost(got[name], x) for name, x in trial.expected.items() if is_lossy}
        for name, item in found.items():
            word = "ok" if item.matches else "differs" if is_harmless else "MISMATCH"
            if word == "differs":  # at this tolerance, rows that changed places are recognized
                item = difference(got[name], trial.expected[name], TOLERANCE)
            self._say(f"  {word} {name}: {costs.get(name, item).text}")
        if finding and not is_harmless:
            return finding
        if finding:
            self._excuses.add(finding.cause)
            self._say(f"  the cause is {finding.cause.value}: {finding.text}")
        most = self._limits.max_cost
        for name, price in costs.items():
            if most is not None and price.share > most:
                return Finding(
                    Cause.precision_lost, f"it costs {name} {price.share:.2g}, over {most}"
                )
        self.passed[trial] = got
        return None

    def _second_call(self, number: int, trial: Trial) -> Finding | None:
        try:
            got = self._subject(trial)
        except DataError as error:
            return Finding(Cause.state, f"call {number} was right, and when repeated, {error}")
        if all_match(got, earlier := self.passed[trial]) or all_match(got, trial.expected):
            return None
        found = {name: difference(got[name], item) for name, item in earlier.items()}
        texts = [f"{name}: {item.text}" for name, item in found.items() if not item.matches]
        return Finding(Cause.state, f"call {number} gives other outputs when repeated: {texts[0]}")
