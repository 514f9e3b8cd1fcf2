"""What the plugin gets wrong around the FakeQuantize of an 8-bit model."""

import numpy as np
import pytest
from openvino import opset13 as ops

from cpu.stock import HAS_AVX512, assert_left_alone, assert_mended, normal

STEP = np.float32(1 / 32)


def whole_steps(*shape, seed=0):
    """Small ones, so that no product saturates."""
    return (normal(*shape, seed=seed) * 12).round() * STEP


def on_grid(x):
    return ops.fake_quantize(x, STEP * -128, STEP * 127, STEP * -128, STEP * 127, 256)


def stored(weights):
    return ops.fake_quantize(weights, STEP * -127, STEP * 127, STEP * -127, STEP * 127, 255)


def test_a_norm_keeps_its_epsilon():
    def build(x):
        return ops.mvn(on_grid(x), [2, 3], True, 0.3, "inside_sqrt")

    x = whole_steps(1, 3, 4, 4)
    spread = x - x.mean((2, 3), keepdims=True)
    expected = spread / np.sqrt(x.var((2, 3), keepdims=True) + 0.3)
    assert_mended("dequantized_readers", build, [x], expected)


def test_a_fill_after_a_quantizer():
    def build(x):
        widths = [0, 0, 0, 1]
        padded = ops.pad(on_grid(ops.relu(x)), widths, widths, "constant", np.float32(1.5))
        return ops.unsqueeze(padded, [0])

    x = abs(whole_steps(2, 4, 4, 4))
    expected = np.pad(x, [(0, 0)] * 3 + [(1, 1)], constant_values=1.5)[None]
    assert_mended("dequantized_readers", build, [x], expected)


def test_a_scale_and_a_shift_along_other_axes():
    x, scale, shift = whole_steps(2, 4, 4), normal(4, 1), normal(4)

    def build(x):
        return ops.add(ops.multiply(ops.sin(on_grid(x)), scale), shift)

    assert_mended("int8_scale_and_shift", build, [x], np.sin(x) * scale + shift)


def test_a_minimum_before_a_quantized_convolution():
    def build(x):
        least = on_grid(ops.reduce_min(x, [1], False))
        return ops.convolution(
            least, stored(np.eye(4, dtype=np.float32)[..., None]), [1], [0], [0], [1]
        )

    x = whole_steps(1, 3, 4, 4)
    assert_mended("quantized_minimum", build, [x], x.min(1))


def scaled_product(shape):
    x, weights, factors = whole_steps(2, 3, 4), whole_steps(4, 4), normal(*shape)

    def build(x):
        return ops.multiply(ops.matmul(on_grid(x), stored(weights), False, False), factors)

    return build, [x], x @ weights * factors


def test_a_factor_for_each_row_of_a_product():
    assert_mended("int8_product_constants", *scaled_product([3, 1]), dynamic=True)
    assert_left_alone(*scaled_product([1]), dynamic=True)


def test_a_negative_factor_before_a_quantizer():
    x, factors = whole_steps(2, 4, 3), np.float32([[1], [-1], [2], [-2]])

    def build(x):
        return on_grid(ops.multiply(x, factors))

    assert_mended("scaled_before_quantizer", build, [x], x * factors, dynamic=True)


@pytest.mark.skipif(not HAS_AVX512, reason="the fault is in a kernel for AVX-512")
def test_a_scaled_product_that_is_an_output_and_a_term():
    x, weights = whole_steps(2, 4, 1, 4), whole_steps(4, 4, 1, 1)

    def build(x):
        x = on_grid(x)
        scaled = ops.multiply(ops.convolution_backprop_data(x, stored(weights), [1, 1]), STEP * 5)
        return [scaled, ops.add(scaled, x)]

    scaled = np.einsum("nchw,co->nohw", x, weights[..., 0, 0]) * STEP * 5
    assert_mended("shared_int8_product", build, [x], [scaled, scaled + x], dynamic=[0, 3])
