"""What the plugin moves into a convolution, or out of it."""

import numpy as np
import pytest
from openvino import opset13 as ops

from cpu.stock import assert_left_alone, assert_mended, normal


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
