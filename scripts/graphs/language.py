"""Run a graph's text, which builds a Paddle model and draws the inputs of its runs."""

from __future__ import annotations

import math
import zlib
from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np

from paddle2ov.core.cases import call_with
from paddle2ov.core.dtypes import DType
from paddle2ov.core.program import Array
from paddle2ov.testing import Data, draws, oracle
from paddle2ov.testing.installed import paddle_format
from paddle2ov.testing.oracle import paddle
from scripts.graphs import suites
from scripts.graphs.sizes import RUNS, Shape, at


class Script:
    """`names` has what the text can call, and then what it has assigned."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.feeds: list[dict[str, Array]] = [{} for _ in range(RUNS)]
        self.dynamic: dict[str, list[int]] = {}
        self._declared: Counter[str] = Counter()
        self.names: dict[str, Any] = {
            **{name: getattr(oracle, name) for name in ("paddle", "F", "np", "legacy_op")},
            "tensor": self.tensor,
            "weight": self.weight,
            "spec": spec,
            "cond": paddle.static.nn.cond,
            "repeat": repeat,
            "inf": math.inf,
            "nan": math.nan,
        }

    def build(self, exporter: oracle.Exporter) -> Any:
        self._exporter = exporter
        exec(compile(self.text, "<graph>", "exec"), self.names)
        return self.names["outputs"]

    def build_with_all_outputs(self, exporter: oracle.Exporter) -> list[Any]:
        """Make each named tensor an output, except those inside a branch or a loop."""
        self.build(exporter)
        values = [value for value in self.names.values() if dtype_of(value)]
        return [*oracle.flattened(self.names["outputs"]), *values]

    def tensor(self, shape: Shape, dtype: str = "f32", runs: Any = None, **how: Any) -> Any:
        """Declare an input. `runs` gives a number's value in each run."""
        name = f"in{len(self.dynamic)}"
        generator = self._generator(shape, dtype, how)
        for run, feed in enumerate(self.feeds):
            given = {"fill": runs[run]} if runs else how
            feed[name] = _drawn([at(size, run) for size in shape], dtype, generator, **given)
        self.dynamic[name] = [axis for axis, size in enumerate(shape) if isinstance(size, tuple)]
        return self._exporter.input(name, self.feeds[0][name], self.dynamic[name])

    def weight(self, shape: list[int], dtype: str = "f32", **how: Any) -> Any:
        array = _drawn(shape, dtype, self._generator(shape, dtype, how), **how)
        # No initializer takes every dtype, so this one never runs and the value is put in place.
        with paddle.static.program_guard(
            paddle.static.default_main_program(), paddle.static.Program()
        ):
            unused = paddle.nn.initializer.Constant(0)
            weight = paddle.create_parameter(shape, array.dtype.name, default_initializer=unused)
        paddle.static.global_scope().var(weight.name).get_tensor().set(array, paddle.CPUPlace())
        return weight

    def _generator(self, *declaration: Any) -> np.random.Generator:
        """A tensor keeps its values when others are taken out of the graph."""
        key = repr(declaration)
        self._declared[key] += 1
        return np.random.default_rng([zlib.crc32(key.encode()), self._declared[key]])


def _drawn(
    shape: list[int],
    dtype: str,
    generator: np.random.Generator,
    draw: Any = None,
    values: Any = None,
    fill: float | None = None,
    whole: bool = False,
) -> Array:
    if dtype == "bf16":
        bits = _drawn(shape, "f32", generator, draw, values, fill).view(np.uint32)
        return np.asarray(bits >> 16).astype(np.uint16)
    if fill is not None:
        return np.full(shape, fill, DType[dtype].numpy)
    array = draws.draw(Data(shape, values, dtype, draw), generator)
    return np.asarray(np.round(array)) if whole else array


def dtype_of(value: Any) -> str | None:
    """Return None for what is no tensor."""
    if not isinstance(value, paddle.static.Variable | paddle.pir.Value):
        return None
    return str(paddle.base.data_feeder.convert_dtype(value.dtype))


def spec(name: str, group: str, /, **values: Any) -> list[Any]:
    """Make the call of one group of a spec's tests."""
    return oracle.flattened(call_with(suites.groups(name)[group].calls[paddle_format()], values))


def repeat(count: Any, body: Callable[..., Any], *states: Any) -> Any:
    """Run a `while` loop whose body takes and returns a counter and the states."""
    start = [paddle.zeros([], "int64"), *states]
    return paddle.static.nn.while_loop(lambda i, *_: i < count, body, start)[1:]
