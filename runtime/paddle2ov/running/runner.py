"""A compiled model, as `paddle2ov.load` returns it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import openvino as ov

from paddle2ov.core.errors import DataError
from paddle2ov.core.ports import ports_of
from paddle2ov.core.program import Array
from paddle2ov.preparation.keywords import SWITCH
from paddle2ov.running.engine import Engine, cause_of
from paddle2ov.running.inputs import checked
from paddle2ov.running.settings import Settings
from paddle2ov.running.shape_check import ShapeCheck


class Runner:
    """A compiled model. Call it with arrays, in the order of `inputs` or by name."""

    def __init__(
        self, model: ov.Model, precision: str = "f32", counters: bool = False, **settings: Any
    ) -> None:
        """The other keywords are those of `Settings`."""
        SWITCH.check("counters", counters)
        self.settings = Settings(precision=precision, **settings)
        self.inputs, self.outputs = ports_of(model.inputs), ports_of(model.outputs)
        properties = {"PERF_COUNT": bool(counters), **self.settings.properties()}
        model = model.clone()  # which shares the weights; the caller may change the original
        self._engine = Engine(model, self.settings.device, properties)
        self._shapes = ShapeCheck(model)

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
