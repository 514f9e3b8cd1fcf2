"""Take sizes other than a model declares, as Paddle does: it never checks an input's shape."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from paddle2ov.core.ports import Port
from paddle2ov.core.program import Array, Dims
from paddle2ov.running.runner import Runner


class WideningRunner:
    """Loads the model again, with an axis made dynamic, when a call first needs another size."""

    def __init__(self, runner: Runner, reload: Callable[[Mapping[str, Dims]], Runner]) -> None:
        self.runner, self._reload = runner, reload

    def __call__(self, arrays: Sequence[Array]) -> list[Array]:
        runner = self.runner
        pairs = zip(runner.inputs, arrays, strict=True)
        shapes = {port.name: _widened(port, np.shape(array)) for port, array in pairs}
        if all(shapes[port.name] == port.dims for port in runner.inputs):
            return runner(*arrays)
        wider = self._reload(shapes)
        outputs = wider(*arrays)
        self.runner = wider  # only now, so that a wrong request changes nothing
        return outputs


def _widened(port: Port, shape: tuple[int, ...]) -> Dims:
    if len(shape) != len(port.dims):
        return port.dims
    return tuple(dim if dim == size else None for dim, size in zip(port.dims, shape, strict=True))
