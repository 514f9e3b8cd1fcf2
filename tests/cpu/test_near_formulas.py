"""Formulas that the plugin takes for an activation, a norm or a recurrent cell."""

import numpy as np
import pytest
from openvino import opset13 as ops

from cpu.stock import assert_left_alone, assert_mended, normal

f32 = np.float32


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def shares(axis, keep):
    return lambda x: ops.divide(grown := ops.exp(x), ops.reduce_sum(grown, [axis], keep))


def test_a_softmax_whose_sum_drops_its_axis():
    x = normal(4, 4)
    assert_mended("dropped_reduction_axis", shares(1, False), [x], np.exp(x) / np.exp(x).sum(1))
    assert_left_alone(shares(0, False), [x], np.exp(x) / np.exp(x).sum(0))


def test_a_norm_whose_sum_drops_its_axis():
    def normalized(x):
        total = ops.reduce_sum(ops.power(x, f32(2)), [1], False)
        return ops.divide(x, ops.sqrt(ops.maximum(total, f32(1e-6))))

    x = normal(3, 3, 2, 2)
    assert_mended("dropped_reduction_axis", normalized, [x], x / np.sqrt((x * x).sum(1)))


def standardized(mean_axes, variance_axes, epsilon=0.1):
    def build(x):
        own, other = (x - ops.reduce_mean(x, axes, True) for axes in (mean_axes, variance_axes))
        variance = ops.reduce_mean(ops.power(other, f32(2)), variance_axes, True)
        return ops.divide(own, ops.sqrt(ops.add(variance, f32(epsilon))))

    return build


def test_a_mean_and_a_deviation_over_other_axes():
    x = normal(3, 6)
    spread = x - x.mean(1, keepdims=True)
    assert_mended("layer_norm", standardized([1], [0, 1]), [x], spread / np.sqrt(x.var() + 0.1))
    assert_left_alone(standardized([1], [1]), [x], spread / np.sqrt(x.var(1, keepdims=True) + 0.1))


def test_an_epsilon_that_enlarges_a_norm():
    x = normal(6, 1)
    expected = np.tile((x - x.mean()) / np.sqrt(x.var() + 0.1), 2)
    assert_mended("layer_norm", standardized([0], [0], [0.1, 0.1]), [x], expected)


def gelu(factor):
    def build(x):
        inner = ops.add(x, ops.multiply(ops.power(x, f32(3)), f32(0.044715)))
        gate = ops.add(ops.tanh(ops.multiply(inner, f32(factor))), f32(1))
        return ops.multiply(x, ops.multiply(gate, f32(0.5)))

    x = normal(40)
    return build, [x], x * 0.5 * (1 + np.tanh(factor * (x + 0.044715 * x**3)))


def test_constants_near_those_of_gelu():
    assert_mended("gelu_constants", *gelu(0.79))
    assert_left_alone(*gelu(0.7978845))


def lstm(order):
    """`order` tells which parts the entering, new, forgetting and leaving gates take."""
    arrays = [normal(2, 3), normal(2, 4), normal(2, 4, seed=1)]
    weights, bias = normal(7, 16), normal(16)

    def build(x, h, c):
        total = ops.add(ops.matmul(ops.concat([x, h], 1), weights, False, False), bias)
        enter, new, forget, leave = map(ops.split(total, 1, 4).output, order)
        kept = ops.multiply(ops.sigmoid(ops.add(forget, f32(1))), c)
        state = ops.add(ops.multiply(ops.sigmoid(enter), ops.tanh(new)), kept)
        return ops.multiply(ops.tanh(state), ops.sigmoid(leave))

    parts = np.split(np.concatenate(arrays[:2], 1) @ weights + bias, 4, 1)
    enter, new, forget, leave = (parts[at] for at in order)
    state = sigmoid(enter) * np.tanh(new) + sigmoid(forget + 1) * arrays[2]
    return build, arrays, np.tanh(state) * sigmoid(leave)


def test_lstm_gates_in_another_order():
    assert_mended("lstm_cell", *lstm([3, 1, 2, 0]))
    assert_left_alone(*lstm([0, 1, 2, 3]))


@pytest.mark.parametrize(("bias_shape", "one"), [((8,), 1), ((1, 8), 2)])
def test_what_only_looks_like_a_gru_cell(bias_shape, one):
    arrays = x, h = [normal(2, 3), normal(2, 4)]
    first, second, bias = normal(8, 7), normal(4, 7), normal(*bias_shape)

    def build(x, h):
        gates = ops.sigmoid(ops.add(ops.matmul(ops.concat([x, h], 1), first, False, True), bias))
        reset, keep = ops.split(gates, 1, 2).outputs()
        new = ops.tanh(ops.matmul(ops.concat([x, ops.multiply(reset, h)], 1), second, False, True))
        return ops.add(ops.multiply(ops.subtract(f32(one), keep), new), ops.multiply(keep, h))

    reset, keep = np.split(sigmoid(np.concatenate([x, h], 1) @ first.T + bias), 2, 1)
    new = np.tanh(np.concatenate([x, reset * h], 1) @ second.T)
    assert_mended("gru_cell", build, arrays, (one - keep) * new + keep * h)
