"""A check in a graph raises under stock OpenVINO, every time, and otherwise changes nothing."""

from pathlib import Path

import numpy as np
import openvino as ov
import pytest
from openvino import opset13 as ops

from paddle2ov.core.errors import Refusal
from paddle2ov.core.program import Array
from paddle2ov.cpu.assertions import asserted, failure_in

CAUSE = "a flag is <off>, and 'must' not be"
FAILURE = f"{CAUSE} (at layer/op@1.check"


def flagged(dtype: ov.Type, shape: str = "[?]", flags_shape: str = "[?]") -> ov.Model:
    x = ops.parameter(ov.PartialShape(shape), dtype)
    flags = ops.parameter(ov.PartialShape(flags_shape), ov.Type.boolean)
    return ov.Model([asserted(x.output(0), flags.output(0), CAUSE, "layer/op@1")], [x, flags])


def request_of(model: ov.Model | Path) -> ov.InferRequest:
    settings = {"INFERENCE_PRECISION_HINT": "f32"}
    return ov.Core().compile_model(model, "CPU", settings).create_infer_request()


def run(request: ov.InferRequest, *arrays: Array) -> Array:
    request.start_async(list(arrays))
    request.wait()
    return np.array(request.get_output_tensor(0).data)


def failure(request: ov.InferRequest, *arrays: Array) -> str:
    with pytest.raises(RuntimeError) as caught:
        run(request, *arrays)
    return failure_in(caught.value) or ""


@pytest.mark.parametrize(
    "values",
    [
        np.array([-0.0, np.nan, -np.inf, 1e-42, 3.4e38], np.float32),
        np.array([-0.0, 65504], np.float16),
        np.array([2**31 - 1, -(2**31), 2**24 + 1], np.int64),
        np.array([2**31 - 1, -(2**31), 2**24 + 1], np.int32),
        np.array([-128, 127], np.int8),
        np.array([0, 255], np.uint8),
        np.array([True, False]),
    ],
    ids=lambda values: str(values.dtype),
)
def test_saved_ir_fails_on_every_bad_call_and_is_exact_between(
    values: Array, tmp_path: Path
) -> None:
    ov.save_model(flagged(ov.Type(values.dtype)), tmp_path / "model.xml")
    request = request_of(tmp_path / "model.xml")
    for good in (np.ones(3, bool), np.ones(0, bool), np.ones(1, bool)):
        assert run(request, values, good).tobytes() == values.tobytes()
        for given in (values, values, values[:0]):
            assert failure(request, given, np.array([True, False])).startswith(FAILURE)


@pytest.mark.parametrize("flags_shape", [(), (1,), (2, 40), (3, 2, 5)])
def test_any_one_false_flag_fails_a_static_model(flags_shape: tuple[int, ...]) -> None:
    request = request_of(flagged(ov.Type.f32, "[2]", str(list(flags_shape))))
    x, flags = np.array([1, 2], np.float32), np.ones(flags_shape, bool)
    assert run(request, x, flags).tolist() == [1, 2]
    flags.flat[-1] = False
    assert failure(request, x, flags).startswith(FAILURE)


@pytest.mark.parametrize("shape", ["[]", "[2,3]", "[1..8,?,3]"])
def test_the_shape_keeps_its_bounds(shape: str) -> None:
    assert flagged(ov.Type.f32, shape).output(0).get_partial_shape() == ov.PartialShape(shape)


def of_even_length() -> ov.Model:
    x = ops.parameter([-1], ov.Type.f32)
    even = ops.equal(ops.floor_mod(ops.shape_of(x), np.int64(2)), np.int64(0))
    return ov.Model([ops.relu(asserted(x.output(0), even.output(0), CAUSE, "layer/op@1"))], [x])


def test_a_check_of_sizes_follows_the_input() -> None:
    request = request_of(of_even_length())
    for size in (2, 6, 2):
        assert run(request, np.ones(size, np.float32)).tolist() == [1] * size
        assert failure(request, np.ones(size + 1, np.float32)).startswith(FAILURE)


def test_a_check_of_sizes_goes_or_fails_once_they_are_fixed() -> None:
    model = of_even_length()
    model.reshape([4])
    executed = request_of(model).get_compiled_model().get_runtime_model()
    assert len(executed.get_ops()) == 3  # the input, Relu and the output
    with pytest.raises(RuntimeError) as caught:
        model.reshape([3])
        request_of(model)
    assert (failure_in(caught.value) or "").startswith(FAILURE)


def test_a_known_condition_refuses_or_vanishes() -> None:
    x = ops.parameter([2], ov.Type.f32).output(0)
    assert asserted(x, ops.constant(np.array([True])).output(0), CAUSE, "op") == x
    with pytest.raises(Refusal, match="op: a flag"):
        asserted(x, ops.constant(np.array([True, False])).output(0), CAUSE, "op")
    with pytest.raises(Refusal, match="op: a flag"):
        asserted(x, ops.equal(ops.shape_of(x), np.int64(3)).output(0), CAUSE, "op")
