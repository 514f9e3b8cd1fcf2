"""Store Paddle's answers in a file, and judge a model by them where there is no Paddle."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from paddle2ov.core.errors import DataError
from paddle2ov.core.program import Array
from paddle2ov.running.data import read_arrays, write_arrays
from paddle2ov.running.inputs import checked
from paddle2ov.running.runner import Runner
from paddle2ov.verification.calls import Subject, Trial, in_paddles_dtype
from paddle2ov.verification.differences import all_match
from paddle2ov.verification.findings import LEFT_OVER, Cause, Finding
from paddle2ov.verification.leeway import Rounding, is_within
from paddle2ov.verification.nodes import unfused

_MARK = "paddle2ov_answers_1"  # holds the name of the rounding that the leeways are for
_PARTS = ("in", "out", "leeway")


@dataclass(frozen=True)
class Answers:
    rounding: Rounding
    leeways: Mapping[Trial, Mapping[str, Array]]  # of each output

    def save(self, path: Path) -> None:
        arrays = {
            f"{number}:{part}:{name}": array
            for number, (trial, allowed) in enumerate(self.leeways.items())
            for part, named in zip(_PARTS, (trial.given, trial.expected, allowed), strict=True)
            for name, array in named.items()
        }
        write_arrays(path, {_MARK: np.array(self.rounding.name), **arrays})


def read_answers(path: Path, subject: Subject) -> Answers:
    arrays = read_arrays([str(path)])
    rounding = Rounding.__members__.get(str(arrays.pop(_MARK, "")))
    calls: dict[str, dict[str, dict[str, Array]]] = {}
    for key, array in arrays.items():
        number, part, name, *_ = [*key.split(":", 2), "", ""]
        calls.setdefault(number, {item: {} for item in _PARTS}).setdefault(part, {})[name] = array
    if rounding is None or not calls:
        raise DataError(f"{path} holds no answers; write them with `verify --save-answers`")
    runner = subject.runner
    inputs, outputs = ({port.name for port in ports} for ports in (runner.inputs, runner.outputs))
    for call in calls.values():
        if [call[part].keys() for part in _PARTS] != [inputs, outputs, outputs]:
            raise DataError(
                f"{path} is for a model from {', '.join(call['in'])} to {', '.join(call['out'])}, "
                f"and this one has {', '.join(map(str, runner.inputs + runner.outputs))}"
            )
        for port in runner.inputs:
            checked(port, call["in"][port.name])
    if subject.rounding.value > rounding.value:
        raise DataError(
            f"{path} allows for the rounding of {rounding.name}, and this model rounds to "
            f"{subject.rounding.name}; store the answers with the flags that you deploy with"
        )
    return Answers(rounding, {Trial(c["in"], c["out"]): c["leeway"] for c in calls.values()})


class StoredJudge:
    def __init__(self, answers: Answers, subject: Subject, tolerance: float | None) -> None:
        self._answers, self._subject, self._tolerance = answers, subject, tolerance

    def of_failure(self, trial: Trial, error: DataError) -> Finding:
        return Finding(Cause.fault, f"Paddle took these inputs, but {error}")

    def behind_right_outputs(self, trial: Trial) -> None:
        """The answers hold no inner tensors."""

    def explain(self, trial: Trial, got: Mapping[str, Array]) -> Finding:
        subject = self._subject
        if self._is_right(trial, got):
            cause = Cause.rounding if subject.rounding is Rounding.f32 else Cause.precision
            return Finding(cause, "it is within what rounding did where the answers were stored")
        if self._is_right(trial, Subject(subject.model, subject.settings)(trial)):
            return LEFT_OVER
        arrays = Runner(unfused(subject.model)[0], **vars(subject.settings))(trial.given)
        apart = {
            port.name: in_paddles_dtype(array, trial.expected[port.name])
            for port, array in zip(subject.runner.outputs, arrays, strict=False)
        }
        if self._is_right(trial, apart):
            return Finding(Cause.fusion, "the outputs are right when the plugin can fuse no nodes")
        return Finding(
            Cause.unknown,
            "it is more than rounding explains, with fusions or without; to find the operator, "
            "run `verify MODEL --ir` on this CPU, with Paddle",
        )

    def _is_right(self, trial: Trial, got: Mapping[str, Array]) -> bool:
        if self._tolerance is not None:
            return all_match(got, trial.expected, self._tolerance)
        allowed = self._answers.leeways[trial]
        return all(
            is_within(got[name], item, allowed[name]) for name, item in trial.expected.items()
        )
