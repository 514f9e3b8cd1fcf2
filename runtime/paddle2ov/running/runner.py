"""`paddle2ov.load`: compile a model for the CPU and call it."""

from __future__ import annotations

import logging
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov

from paddle2ov.conversion.converting import convert
from paddle2ov.core.dtypes import beyond_32_bits
from paddle2ov.core.errors import DataError, ModelFileError, OptionError
from paddle2ov.core.ports import Port, ports_of
from paddle2ov.core.program import Array, describe_array
from paddle2ov.cpu.wide.known_doubles import changed_by_f32
from paddle2ov.preparation.keywords import PATH, SWITCH
from paddle2ov.preparation.options import PathLike
from paddle2ov.readers import Source
from paddle2ov.running.engine import Engine, cause_of, core
from paddle2ov.running.shape_check import ShapeCheck

PRECISIONS = ("f32", "bf16", "f16")
HINTS = ("latency", "throughput")
_CAPABILITIES = {"bf16": "BF16", "f16": "FP16"}
_LOG = logging.getLogger("paddle2ov")


def _available(precision: str) -> str:
    """Asked for f16 on a CPU that has only bf16, the plugin would take that, with fewer digits."""
    needed = _CAPABILITIES.get(precision)
    if needed and needed not in core().get_property("CPU", "OPTIMIZATION_CAPABILITIES"):
        _LOG.warning("this CPU has no %s, so the model computes in f32", precision)
        return "f32"
    return precision


class Runner:
    """A compiled model. Call it with arrays, in the order of `inputs` or by name."""

    def __init__(
        self,
        model: ov.Model,
        precision: str = "f32",
        counters: bool = False,
        *,
        hint: str = "latency",
        cache_dir: PathLike | None = None,
    ) -> None:
        for name, value, choices in (("precision", precision, PRECISIONS), ("hint", hint, HINTS)):
            if value not in choices:
                raise OptionError(f"{name} is one of {', '.join(choices)}, not {value!r}")
        SWITCH.check("counters", counters)
        PATH.or_none().check("cache_dir", cache_dir)
        self.inputs, self.outputs = ports_of(model.inputs), ports_of(model.outputs)
        settings = {
            # Left alone, the plugin picks bf16 or f16 wherever the CPU has it.
            "INFERENCE_PRECISION_HINT": _available(precision),
            "PERFORMANCE_HINT": hint.upper(),
            "PERF_COUNT": counters,
            "CACHE_DIR": os.fspath(cache_dir or ""),
        }
        model = model.clone()  # which shares the weights; the caller may change the original
        self._engine, self._shapes = Engine(model, settings), ShapeCheck(model)

    @property
    def compiled_model(self) -> ov.CompiledModel:
        """OpenVINO's own object. A call that fails may replace it."""
        return self._engine.compiled.model

    def __call__(self, /, *arrays: Any, **named: Any) -> list[Array]:
        """Return the outputs in Paddle's order. One mapping may stand for the named arrays."""
        if len(arrays) == 1 and isinstance(arrays[0], Mapping):
            return self(**arrays[0], **named)
        given = self._by_name(arrays, named)
        feed = [checked(port, given[port.name]) for port in self.inputs]
        shapes = tuple([array.shape for array in feed])
        if isinstance(foreseen := self._shapes.outcome(shapes), str):
            raise DataError(f"the model failed on these inputs: {foreseen}")
        if foreseen is not None:
            return [array.copy() for array in foreseen]
        try:
            outputs = self._engine.infer(feed)
        except RuntimeError as error:
            self._shapes.note_failure(shapes)
            raise DataError(f"the model failed on these inputs: {cause_of(error)}") from error
        self._shapes.note_success(shapes)
        return outputs

    def node_times(self) -> dict[str, float]:
        """With `counters`: each executed node's mean time so far, in microseconds."""
        return {
            item.node_name: item.real_time.total_seconds() * 1e6
            for item in self._engine.compiled.requests[0].profiling_info
        }

    def _by_name(self, arrays: tuple[Any, ...], named: dict[str, Any]) -> dict[str, Any]:
        names = [port.name for port in self.inputs]
        spelled = [*names[: len(arrays)], *named]
        if len(arrays) > len(names) or sorted(spelled) != sorted(names):
            got = spelled + ["an array too many"] * (len(arrays) > len(names))
            raise DataError(
                f"the model takes {', '.join(map(str, self.inputs)) or 'no inputs'}, "
                f"and was given {', '.join(got) or 'nothing'}"
            )
        return dict(zip(spelled, [*arrays, *named.values()], strict=True))


def load(
    source: Source,
    *,
    precision: str = "f32",
    hint: str = "latency",
    cache_dir: PathLike | None = None,
    **options: Any,
) -> Runner:
    """Compile a Paddle model, with the keywords of `convert`, or IR saved as .xml, for the CPU.

    `cache_dir` is a folder in which OpenVINO keeps compiled models for the next load.
    """
    return Runner(model_from(source, **options), precision, hint=hint, cache_dir=cache_dir)


def model_from(source: Source, **options: Any) -> ov.Model:
    if not isinstance(source, str | os.PathLike) or Path(source).suffix != ".xml":
        return convert(source, **options)
    if given := [name for name in options if name != "specs" or options[name]]:
        raise OptionError(
            f"{source} is converted already, so it takes no {', '.join(sorted(given))}"
        )
    return _read_ir(Path(source))


def _read_ir(path: Path) -> ov.Model:
    if not path.is_file():
        raise ModelFileError(f"{path} does not exist")
    try:
        return core().read_model(path)
    except RuntimeError as error:
        raise ModelFileError(f"{path} is not readable OpenVINO IR: {cause_of(error)}") from error


def checked(port: Port, data: Any) -> Array:
    array = np.asarray(data)
    fits = array.ndim == len(port.dims) and all(
        port.nearest_size(axis, size) == size for axis, size in enumerate(array.shape)
    )
    converted = _without_loss(array, port.dtype.numpy) if fits else None
    if converted is None:
        given = describe_array(array)
        raise DataError(f"the input {port} cannot take this {given} array exactly")
    if (value := beyond_32_bits(converted)) is not None:
        raise DataError(
            f"the input {port.name} holds {value}, and OpenVINO's CPU plugin has 32-bit integers"
        )
    if converted.dtype == np.float64 and (changed := changed_by_f32(converted)).size:
        raise DataError(
            f"the input {port.name} holds {changed[0]}, "
            "and OpenVINO's CPU plugin computes f64 in f32"
        )
    return converted


def _without_loss(array: Array, dtype: np.dtype[Any]) -> Array | None:
    if array.dtype == dtype:
        return array.view(dtype)  # OpenVINO rejects `longlong`, which NumPy holds equal to int64
    if array.dtype.kind not in "biuf":
        return None
    with np.errstate(all="ignore"):
        converted = array.astype(dtype)
    return converted if np.array_equal(converted, array, equal_nan=True) else None
