"""The ways in which people deploy a model."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TypeAlias

import numpy as np
import openvino as ov

import paddle2ov
from paddle2ov.core.program import Array
from paddle2ov.cpu import switches
from paddle2ov.running.engine import named_failure
from scripts.graphs.comparison import Feed

ON_PURPOSE = "at run time: "  # starts the message of a check that the converter put in the model
FOREIGN_ERROR = "answers a bad request with an error that is not ours"
_FAILED_CHECK = re.compile(
    r"(.*(these inputs|compile the model for CPU): )?"
    r"(?P<cause>.*) \(at \S+\)(\. For these inputs .*)?"
)

Call: TypeAlias = Callable[[Feed], list[Array]]


@dataclass(frozen=True)
class Exported:
    prefix: Path
    feeds: dict[int, Feed]  # by run
    dynamic: dict[str, list[int]]  # each input's dynamic axes


@dataclass(frozen=True)
class Deployment:
    way: str  # stock, load, fixed or reshaped
    isa: str
    run: int = 0  # whose shapes `fixed` and `reshaped` set, and `load` gets odd forms of
    saved: bool = False  # whether the model goes through saved IR

    def __str__(self) -> str:
        shapes = f" to run {self.run}" * (self.way in ("fixed", "reshaped"))
        return f"{self.way}{shapes}{' from saved IR' * self.saved} on {self.isa}"


@dataclass(frozen=True)
class Failure:
    stage: str
    message: str


@dataclass
class Outcome:
    calls: list[tuple[int, list[Array] | Failure]] = field(default_factory=list)  # with the run
    refusal: str | None = None
    fired: set[str] = field(default_factory=set)  # the detours that the graph called for


def deploy(exported: Exported, how: Deployment, off: Collection[str]) -> Outcome:
    outcome = Outcome()
    runs = list(exported.feeds)
    # There and back, as a service meets shapes.
    runs = [how.run] * 2 if how.way in ("fixed", "reshaped") else runs + runs[-2::-1]
    call = None
    with switches.watching(off) as outcome.fired:
        for position, run in enumerate(runs):
            try:
                call = call or _compiled(exported, how, off)
            except paddle2ov.ConversionError as error:
                outcome.refusal = "; ".join(
                    f"{item.op}: {item.cause}" for item in error.unsupported
                )
                break
            except Exception as error:
                outcome.calls.append((run, Failure("does not compile", _gist(error))))
                break
            if how.way == "load" and position == len(exported.feeds):
                try:
                    _misuse(call, exported, how.run)
                except Exception as error:
                    outcome.calls.append((run, Failure(FOREIGN_ERROR, _gist(error))))
            outcome.calls.append((run, result := _answer(call, exported.feeds[run])))
            if isinstance(result, Failure) and how.way != "load":
                call = None  # stock OpenVINO need not survive a failed call
    return outcome


def detours_taken(exported: Exported) -> set[str]:
    """Convert, with dynamic shapes and with fixed ones, and compile nothing."""
    feed = next(iter(exported.feeds.values()))
    with switches.watching() as fired, suppress(paddle2ov.ConversionError):
        if shapes := _dynamic_shapes(paddle2ov.convert(exported.prefix), exported, feed):
            paddle2ov.convert(exported.prefix, input=shapes)
    return fired


def _dynamic_shapes(model: ov.Model, exported: Exported, feed: Feed) -> dict[str, list[int]]:
    names = [name for port in model.inputs for name in port.names if name in feed]
    return {name: list(feed[name].shape) for name in names if exported.dynamic[name]}


def _answer(call: Call, given: Feed) -> list[Array] | Failure:
    feed = {name: array.copy() for name, array in given.items()}
    try:
        outputs = call(feed)
    except Exception as error:
        return Failure("raises", _gist(error))
    if any(feed[name].tobytes() != array.tobytes() for name, array in given.items()):
        return Failure("changes its input", "")
    return outputs


def _gist(error: Exception) -> str:
    if check := _FAILED_CHECK.fullmatch(named_failure(error) or str(error)):
        return f"{ON_PURPOSE}{check['cause']}"
    lines = str(error).strip().splitlines() or [type(error).__name__]
    return " ".join(line for line in lines if not line.startswith("Exception from"))[-300:]


@cache
def _core() -> ov.Core:
    return ov.Core()


@lru_cache(1)
def _converted(source: Path, off: frozenset[str]) -> ov.Model:
    """Several ways start from this. `off`, which is in force already, only tells models apart."""
    return paddle2ov.convert(source)


def _compiled(exported: Exported, how: Deployment, off: Collection[str]) -> Call:
    source = exported.prefix
    if how.way == "load" and not how.saved:
        return partial(_call_runner, paddle2ov.load(source))
    model = _converted(source, frozenset(off))
    shapes = _dynamic_shapes(model, exported, exported.feeds[how.run])
    if how.way == "fixed" and shapes:
        model = paddle2ov.convert(source, input=shapes)
    if how.saved:
        paddle2ov.save(model, saved := source.with_name(f"{how.way}-{how.isa}.xml"))
        if how.way == "load":
            return partial(_call_runner, paddle2ov.load(saved))
        model = _core().read_model(saved)
    if how.way == "reshaped" and shapes:
        (model := model.clone()).reshape(shapes)
    compiled = _core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    return partial(_call_request, compiled.create_infer_request())


def _call_runner(runner: paddle2ov.Runner, feed: Feed) -> list[Array]:
    return runner({port.name: feed[port.name] for port in runner.inputs})


def _call_request(request: ov.InferRequest, feed: Feed) -> list[Array]:
    # On a single thread, `infer` hides failures.
    names = [name for port in request.model_inputs for name in port.names if name in feed]
    request.start_async([feed[name] for name in names], share_inputs=True)
    request.wait()
    return [tensor.data.copy() for tensor in request.output_tensors]


def _misuse(call: Call, exported: Exported, run: int) -> None:
    """Send what a service also gets. It may answer or refuse, but later calls must be right."""
    for feed in _odd_requests(exported, run):
        with suppress(paddle2ov.Error):
            call(feed)


def _odd_requests(exported: Exported, run: int) -> Iterator[Feed]:
    """Yield an empty batch and one bad request, since each that fails costs a compilation."""
    good = exported.feeds[run]
    resizings: list[Callable[[int, int, int], int]] = [
        lambda index, axis, size: 0 if axis == 0 else size,  # an empty batch
        lambda index, axis, size: 1 if axis else size,  # too small for a window
        lambda index, axis, size: size + index + axis,  # inputs that disagree
    ]
    for resized in (resizings[0], resizings[1 + run % 2]):
        feed = {}
        for index, (name, array) in enumerate(good.items()):
            shape = list(array.shape)
            for axis in exported.dynamic[name]:
                shape[axis] = resized(index, axis, shape[axis])
            feed[name] = np.resize(array, shape)
        if any(feed[name].shape != array.shape for name, array in good.items()):
            yield feed
