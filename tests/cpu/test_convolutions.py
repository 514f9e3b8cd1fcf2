"""What the plugin moves into a convolution, or out of it."""

import numpy as np
import pytest
from openvino import opset13 as ops

from cpu.stock import (
    CORE,
    F32,
    agree,
    assert_left_alone,
    assert_mended,
    detours_taken,
    model_of,
    normal,
)


def convolution(x, weights, stride=1, pad=0):
    return ops.convolution(x, weights, [stride] * 2, [pad] * 2, [pad] * 2, [1, 1])


def convolved(x, weights, stride=1, pad=0):
    padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
    windows = np.lib.stride_tricks.sliding_window_view(padded, weights.shape[2:], (2, 3))
    return np.einsum("nihwyx,oiyx->nohw", windows, weights)[..., ::stride, ::stride]


def scaled(shape, factors):
    x, factor, weights = normal(*shape), normal(*factors, seed=1), normal(4, 3, 3, 3)
    expected = convolved(x * factor, weights, pad=1)
    return lambda x: convolution(ops.multiply(x, factor), weights, pad=1), [x], expected


@pytest.mark.parametrize(
    ("shape", "factors"), [((1, 1, 5, 5), (1, 3, 1, 1)), ((1, 3, 3, 3), (3, 3))]
)
def test_factors_that_are_not_one_for_each_channel(shape, factors):
    assert_mended("scale_before_convolution", *scaled(shape, factors))


def test_a_factor_for_each_channel_still_goes_into_the_weights():
    assert_left_alone(*scaled((1, 3, 5, 5), (3, 1, 1)))


def strided(pad):
    x, weights = normal(1, 4, 6, 6), normal(4, 4, 1, 1)
    expected = convolved(np.maximum(x, 0), weights, 2, pad)
    return lambda x: convolution(ops.relu(x), weights, 2, pad), [x], expected


def test_a_stride_with_padding():
    assert_mended("moved_stride", *strided(pad=1))


def test_a_stride_without_padding_is_still_moved():
    assert_left_alone(*strided(pad=0))


def test_a_stride_after_a_split():
    x, weights = normal(1, 8, 6, 6), normal(4, 4, 1, 1)

    def build(x):
        return convolution(ops.multiply(*ops.split(x, 1, 2).outputs()), weights, 2)

    assert_mended("moved_stride", build, [x], convolved(x[:, :4] * x[:, 4:], weights, 2))


def test_weights_of_a_convolution_and_its_transpose():
    x, weights = normal(1, 4, 3, 3), normal(4, 4, 1, 1)

    def build(x):
        shared = ops.constant(weights)
        return ops.convolution_backprop_data(convolution(x, shared), shared, [1, 1])

    expected = convolved(convolved(x, weights), weights.swapaxes(0, 1))
    assert_mended("tied_weights", build, [x], expected, dynamic=[0, 2, 3])


def test_a_dilated_kernel_of_one_tap_that_sees_only_padding():
    x, weights, bias = normal(1, 8, 3, 1), normal(4, 8, 1, 1), normal(1, 4, 1, 1)

    def build(x):
        return ops.add(ops.convolution(x, weights, [2, 2], [1, 1], [1, 1], [2, 2]), bias)

    expected = convolved(x, weights, 2, 1) + bias
    assert_mended("dilated_point", build, [x], expected, dynamic=[2, 3], isolated=True)


def test_a_sum_that_drops_an_empty_batch_of_blocked_images():
    def build(x):
        filters = normal(4, 1, 1, 2, 2)
        return ops.reduce_sum(ops.group_convolution_backprop_data(x, filters, [1, 1]), [0])

    arrays, zeros = [normal(0, 4, 300, 300)], np.zeros((4, 301, 301))
    assert_mended("emptied_blocks", build, arrays, zeros, dynamic=[0], isolated=True)


def test_a_mean_over_the_batch_is_right_on_the_second_call():
    def build(x):
        return ops.reduce_mean(ops.avg_pool(x, [1, 1], [0, 0], [0, 0], [1, 2], True), [0, 2, 3])

    def is_right_twice(model):
        compiled = CORE.compile_model(model, "CPU", F32)
        return all(agree([compiled(y)[0]], y.mean((0, 2, 3))) for y in (x, x * -2))

    model = model_of(build, [x := normal(3, 3, 2, 2)])
    assert not is_right_twice(model), "mean_over_batch may be needless now"
    assert detours_taken(model) == {"mean_over_batch"}
    assert is_right_twice(model)
