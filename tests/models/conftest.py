"""Export whole models as users do, with `paddle.jit.save`, in the installed Paddle's format."""

import numpy as np
import pytest

import paddle2ov
from paddle2ov.core.program import Format
from paddle2ov.lowering import packs
from paddle2ov.readers import read_program
from paddle2ov.testing import assert_same, oracle
from paddle2ov.testing.graphs import observed
from paddle2ov.testing.installed import paddle_format
from paddle2ov.testing.oracle import paddle


def forget_assignments():
    """Paddle 3 keeps each static `x[i] = y` by address, and applies it to what lies there next."""
    if paddle_format() == Format.pir:
        from paddle.jit.dy2static.parameter_recorder import _global_inplace_map

        _global_inplace_map.params_dict.clear()


@pytest.fixture
def exported(tmp_path):
    def export(model, *arrays, dynamic=()):
        """Save a layer or a function for inputs like `arrays`.

        `dynamic` has the axes of the first, or maps the places of inputs to theirs.
        """
        axes = dynamic if isinstance(dynamic, dict) else {0: dynamic}
        specs = [
            paddle.static.InputSpec(
                [None if axis in axes.get(index, ()) else n for axis, n in enumerate(array.shape)],
                array.dtype.name,
                f"in{index}",
            )
            for index, array in enumerate(map(np.asarray, arrays))
        ]
        if isinstance(model, paddle.nn.Layer):
            model.eval()
        forget_assignments()
        paddle.jit.save(
            paddle.jit.to_static(model, specs, full_graph=True), str(tmp_path / "model")
        )
        return tmp_path / "model"

    return export


@pytest.fixture
def matches_paddle(exported, tmp_path, graphs_recorded):
    def check(model, runs, dynamic=(), uses=()):
        """Run all inputs through one compiled model, so that no run can leak into the next."""
        prefix = exported(model, *runs[0], dynamic=dynamic)
        program = read_program(prefix)
        assert set(uses) <= {type(step).__name__ for step in program.body}
        observed(program, packs.installed())
        paddle2ov.save(paddle2ov.convert(prefix), tmp_path / "ir.xml")
        runner = paddle2ov.load(tmp_path / "ir.xml")
        for arrays in runs:
            feed = {f"in{index}": np.asarray(array) for index, array in enumerate(arrays)}
            assert_same(runner(feed), oracle.run(prefix, feed))

    return check
