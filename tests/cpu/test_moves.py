"""Operations that only move elements, and the memory of a model's ends."""

import numpy as np
import openvino as ov
from openvino import opset13 as ops

from cpu.stock import CORE, F32, assert_left_alone, assert_mended, detours_taken, model_of, normal


def test_tiling_one_channel_and_another_axis():
    x, repeats = normal(2, 1, 1, 4), [1, 3, 5, 1]
    assert_mended("tiled_channel", lambda x: ops.tile(x, repeats), [x], np.tile(x, repeats), [0])


def test_other_tiles_stay_as_they_are():
    x, repeats = normal(2, 2, 1, 4), [1, 3, 5, 1]
    assert_left_alone(lambda x: ops.tile(x, repeats), [x], np.tile(x, repeats), [0])


def test_a_size_from_an_operation_that_is_not_folded():
    def build(x):
        half = ops.bitwise_and(ops.subtract(ops.shape_of(x), np.int64([3])), np.int64([3]))
        steps = ops.range(np.int64(0), ops.squeeze(half, 0), np.int64(1), ov.Type.i64)
        return ops.add(ops.convert(steps, np.float32), ops.reduce_max(x, 0))

    x = normal(6)
    assert_mended("unfolded_size", build, [x], np.arange(3) + x.max())


def echoes(model):
    """Tell whether a growing input comes back from the model's own memory."""
    request = CORE.compile_model(model, "CPU", F32).create_infer_request()
    for rows in (2, 50, 3):
        request.set_input_tensor(ov.Tensor(x := normal(rows, 12), shared_memory=True))
        request.infer()
        if not np.array_equal(request.get_output_tensor(0).data, x):
            return False
    return True


def test_an_input_that_is_an_output_by_a_cast_to_its_own_type():
    def build(x):
        return [ops.convert(x, np.float32), ops.matmul(x, normal(12, 4), False, False)]

    model = model_of(build, [normal(2, 12)], dynamic=[0])
    layers = CORE.compile_model(model, "CPU", F32).get_runtime_model().get_results()
    # Running it could kill the process, so this only sees that nothing is left to copy the input.
    assert any(result.input_value(0).node.get_type_name() == "Parameter" for result in layers)
    assert detours_taken(model) == {"echoed_input"}
    assert echoes(model)
