"""With `int8` the plugin computes in 8 bits, and gives the result of the conversion without it."""

import numpy as np
import pytest

import paddle2ov
from model_files import Legacy
from paddle2ov.cpu.switches import watching

RANDOM = np.random.default_rng(0)
# Whole steps, so that no value lies near a tie. Some are beyond the grid's 127.
IMAGE = RANDOM.integers(-140, 141, (1, 4, 5, 5)).astype(np.float32)
WEIGHTS = RANDOM.integers(-40, 41, (8, 4, 1, 1)).astype(np.float32) / 64  # too small to saturate


def on_grid(model, name, step):
    scale = model.weight(f"{name}.scale", np.float32([127 * step]))
    model.op(
        "fake_quantize_dequantize_moving_average_abs_max",
        {"X": name, "InScale": scale},
        {"Out": model.variable(f"{name}.rounded", (-1,) * 4)},
        is_test=True,
    )
    return f"{name}.rounded"


def convolution():
    model = Legacy()
    model.input("x", (-1, 4, 5, 5))
    model.weight("w", WEIGHTS)
    operands = {"Input": on_grid(model, "x", 1), "Filter": on_grid(model, "w", 1 / 64)}
    model.op("conv2d", operands, {"Output": model.variable("y", (-1, 8, 5, 5))})
    return model


def alone():
    return convolution().outputs("y")


def pooled_too():
    model = convolution()
    mean = model.variable("mean", (-1, 8, 1, 1))
    model.op("reduce_mean", {"X": "y"}, {"Out": mean}, dim=[2, 3], keep_dim=True)
    return model.outputs("y", mean)


@pytest.mark.parametrize("build", [alone, pooled_too])
def test_a_small_convolution_runs_in_8_bits_on_paddles_grid(tmp_path, build):
    path = build().save(tmp_path)
    exact, quantized = paddle2ov.load(path), paddle2ov.load(path, int8=True)
    assert [port.name for port in quantized.outputs] == [port.name for port in exact.outputs]
    for got, expected in zip(quantized(IMAGE), exact(IMAGE), strict=True):
        np.testing.assert_allclose(got, expected, rtol=1e-4, atol=5e-5)
    [precision] = [
        layer.rt_info["runtimePrecision"].astype(str)
        for layer in quantized.compiled_model.get_runtime_model().get_ops()
        if layer.rt_info["layerType"].astype(str) == "Convolution"
    ]
    assert precision in ("u8", "i8")


def test_stock_openvino_scales_a_shared_product_twice(tmp_path):
    path = pooled_too().save(tmp_path)
    with watching(off=["shared_int8_product"]):
        _, got = paddle2ov.load(path, int8=True)(IMAGE)
    assert not np.allclose(got, paddle2ov.load(path)(IMAGE)[1], rtol=1e-2)
