"""Prepare and judge many trials at once, out of reach of crashes."""

from __future__ import annotations

import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import openvino as ov

from paddle2ov import ConversionError
from paddle2ov.lowering import lower
from paddle2ov.testing import Case, Suite
from paddle2ov.testing.suite import Trial
from paddle2ov_codegen.tools.check import cause_of
from scripts.isolation import DIED, Send, messages_from

_PATIENCE = 120


def prepared(suite: Suite, cases: list[Case], folder: Path) -> list[Trial | None]:
    """Export and run each case, or give None where Paddle raises an error or crashes.

    Paddle never runs in this process, since a fork of one in which it has run crashes.
    """

    def prepare(first: int, send: Send) -> None:
        for case in cases[first:]:
            try:
                send(suite.prepare(case, Path(tempfile.mkdtemp(dir=folder))))
            except Exception:
                send(False)

    trials: list[Any] = []
    while len(trials) < len(cases):
        trials += messages_from(partial(prepare, len(trials)), _PATIENCE)
    return [trial if isinstance(trial, Trial) else None for trial in trials]


def failures(suite: Suite, trials: list[tuple[Case, Trial]]) -> dict[int, tuple[bool, str]]:
    """Return, by index, whether each trial that fails was refused, and the cause."""
    passed = set(messages_from(partial(_together, suite, trials), _PATIENCE))
    pending = [index for index in range(len(trials)) if index not in passed]
    found = {}
    while pending:
        for message in messages_from(
            partial(_apart, suite, [trials[i] for i in pending]), _PATIENCE
        ):
            index = pending.pop(0)
            if message:
                found[index] = (False, DIED) if message == DIED else message
    return found


def _together(suite: Suite, trials: list[tuple[Case, Trial]], send: Send) -> None:
    """Run all as one model, since compiling takes most of the time. Send those that pass."""
    lowered = {
        index: lower(trial.program, suite.registry, case.group.options).model
        for index, (case, trial) in enumerate(trials)
    }
    models = {index: model for index, model in lowered.items() if model is not None}
    feed = [
        trials[index][1].feed[name] for index in models for name in trials[index][1].program.inputs
    ]
    results = [result for model in models.values() for result in model.get_results()]
    parameters = [parameter for model in models.values() for parameter in model.get_parameters()]
    with suppress(RuntimeError):
        settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
        request = (
            ov.Core()
            .compile_model(ov.Model(results, parameters), "CPU", settings)
            .create_infer_request()
        )
        request.start_async(feed)  # on a single thread, `infer` hides failures
        request.wait()
        outputs = iter(request.output_tensors)
        for index, model in models.items():
            got = [next(outputs).data for _ in model.outputs]
            with suppress(AssertionError):
                suite.compare(*trials[index], got)
                send(index)


def _apart(suite: Suite, trials: list[tuple[Case, Trial]], send: Send) -> None:
    for case, trial in trials:
        try:
            suite.judge(case, trial, set())
        except Exception as error:
            send((isinstance(error, ConversionError), cause_of(error)))
        else:
            send(())
