"""Call the deployed model as a service would, and hand back what compares with Paddle's outputs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
import openvino as ov

from paddle2ov.core.errors import DataError
from paddle2ov.core.ports import Port
from paddle2ov.core.program import Array
from paddle2ov.cpu.survey import Survey
from paddle2ov.running.runner import Runner
from paddle2ov.running.settings import Settings
from paddle2ov.verification.differences import LABEL, are_detections, errors, is_whole
from paddle2ov.verification.leeway import rounding_of


@dataclass(frozen=True, eq=False)
class Trial:
    """One call, by the names of the deployed model's ports."""

    given: Mapping[str, Array]
    expected: Mapping[str, Array]  # in Paddle's dtypes
    feed: Mapping[str, Array] = field(default_factory=dict)  # what Paddle was given
    name: str = ""  # of its sample, among several


class Subject:
    """A model that is compiled once for all calls."""

    def __init__(self, model: ov.Model, settings: Settings) -> None:
        self.model, self.settings = model, settings
        self.runner = Runner(model, **vars(settings))
        self.rounding = rounding_of(model, settings.precision_used)

    def varying_outputs(self) -> list[Port]:
        """List the outputs that depend on more than constants and shapes."""
        graph, results = Survey(self.model), self.model.get_results()
        return [
            port
            for port, result in zip(self.runner.outputs, results, strict=True)
            if not graph.may_fold(result.input_value(0))
        ]

    def __call__(self, trial: Trial) -> dict[str, Array]:
        given = {name: array.copy() for name, array in trial.given.items()}
        outputs = self.runner(given)
        for name, array in given.items():
            if array.tobytes() != trial.given[name].tobytes():
                raise DataError(f"the call changed its input {name}")
        return {
            port.name: in_paddles_dtype(got, trial.expected[port.name])
            for port, got in zip(self.runner.outputs, outputs, strict=True)
        }


def in_paddles_dtype(got: Array, expected: Array) -> Array:
    """Undo `output_type`. Of a real's error, what its rounding does not explain is left."""
    widened = got.astype(expected.dtype)
    is_rounded = got.dtype.kind == "f" and got.itemsize < expected.itemsize
    if not is_rounded or got.shape != expected.shape or is_whole(expected):
        return widened
    with np.errstate(invalid="ignore"):
        beyond = np.maximum(errors(widened, expected) - np.spacing(np.abs(got)) / np.float32(2), 0)
        restored = np.where(np.isfinite(got), expected + np.copysign(beyond, got - expected), got)
    if are_detections(expected):
        restored[:, LABEL] = got[:, LABEL]
    return np.asarray(restored, expected.dtype)


def label_that_does_not_fit(trial: Trial, runner: Runner) -> str | None:
    for port in runner.outputs:
        labels, dtype = trial.expected[port.name], port.dtype.numpy
        if labels.dtype.kind in "iu" and (lost := labels[labels.astype(dtype) != labels]).size:
            return f"Paddle gives {lost[0]} in {port.name}, which its type {port.dtype} cannot hold"
    return None
