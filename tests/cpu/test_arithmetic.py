"""Chains of element-wise operations that the plugin reorders, or takes for one of its own."""

from functools import reduce

import numpy as np
import pytest
from openvino import opset13 as ops

from cpu.stock import assert_left_alone, assert_mended, detours_taken, model_of, normal

f32 = np.float32
END = 2**31 - 1


def test_an_epsilon_after_a_difference():
    def build(p):
        return ops.log(ops.add(ops.subtract(f32(1), p), f32(1e-8)))

    p = f32([0.5, 1])
    assert_mended("merged_constants", build, [p], np.log(1 - p + f32(1e-8)))


def test_a_bias_beside_a_mask():
    bias, mask = normal(4), f32([1, 0, 1, 1])

    def build(mask):
        return ops.add(ops.multiply(ops.add(mask, f32(-1)), f32(1e9)), bias)

    assert_mended("merged_constants", build, [mask], (mask - 1) * f32(1e9) + bias)


def test_rounding_by_a_large_term_after_a_product():
    x, weights, magic = normal(3, 4), normal(4, 4), f32(1.5 * 2**23)

    def build(x):
        return ops.add(ops.add(ops.matmul(x, weights, False, False), magic), -magic)

    assert_mended("merged_constants", build, [x], np.round(x @ weights))


def test_factors_whose_product_overflows():
    def build(x):
        return ops.multiply(ops.multiply(x, f32(2.0**80)), f32(2.0**80))

    assert_mended("merged_constants", build, [f32([2.0**-100])], [f32([2.0**60])])


def test_a_bias_and_a_scale_after_a_product_are_still_merged():
    x, weights, bias = normal(3, 4), normal(4, 4), normal(4)

    def build(x):
        biased = ops.add(ops.matmul(x, weights, False, False), bias)
        return ops.add(ops.multiply(biased, f32(0.3)), f32(0.7))

    assert_left_alone(build, [x], (x @ weights + bias) * 0.3 + 0.7)


def test_a_scalar_that_adds_an_axis():
    x, scale = normal(3, 4, 2), f32([[[0.3]]])

    def build(x):
        return ops.relu(ops.multiply(ops.reshape(x, [0, 8], True), scale))

    expected = np.maximum(x.reshape(3, 8) * scale, 0)
    assert_mended("constant_of_higher_rank", build, [x], expected, dynamic=True)


def swish(x, beta):
    return ops.multiply(x, ops.sigmoid(ops.multiply(x, beta)))


def test_a_swish_with_a_computed_beta():
    x, beta = normal(1, 1), normal(1, 1, seed=1)
    assert_mended("swish_beta", swish, [x, beta], x / (1 + np.exp(-x * beta)))


def test_a_swish_with_a_constant_beta_is_still_fused():
    x = normal(2, 3)
    assert_left_alone(lambda x: swish(x, f32(1.702)), [x], x / (1 + np.exp(-x * 1.702)))


def rms_norm(axes, keep):
    def build(x):
        mean = ops.reduce_mean(ops.power(x, f32(2)), axes, keep)
        return ops.multiply(ops.divide(x, ops.sqrt(ops.add(mean, f32(0.01)))), normal(4))

    x = normal(4, 4)
    return build, [x], x / np.sqrt((x**2).mean(tuple(axes), keepdims=keep) + 0.01) * normal(4)


def test_a_mean_of_squares_that_drops_its_axis():
    assert_mended("rms_norm", *rms_norm([-1], keep=False))


def test_an_rms_norm_of_one_column_with_a_wider_scale():
    build, x = rms_norm([-1], keep=True)[0], normal(2, 3, 1)
    assert_mended("rms_norm", build, [x], x / np.sqrt(x**2 + 0.01) * normal(4), isolated=True)


def test_an_rms_norm_is_still_fused():
    assert_left_alone(*rms_norm([-1], keep=True))


def rotary(shape, half, angles):
    def build(x, cos, sin):
        late, early = (ops.slice(x, [a], [b], [1], [-1]) for a, b in ((half, END), (0, half)))
        turned = ops.concat([ops.multiply(late, f32(-1)), early], -1)
        return ops.add(ops.multiply(x, cos), ops.multiply(turned, sin))

    x, cos, sin = normal(*shape), normal(*angles, seed=1), normal(*angles, seed=2)
    return build, [x, cos, sin], x * cos + np.concatenate([-x[..., half:], x[..., :half]], -1) * sin


@pytest.mark.parametrize(
    ("shape", "half", "angles"),
    [
        ((2, 2, 3, 8), 2, (1, 1, 3, 8)),
        ((2, 2, 3, 8), 4, (1, 1, 3, 1)),
        ((1, 2, 1, 8), 4, (2, 1, 3, 8)),
    ],
    ids=["uneven halves", "one angle a row", "angles that enlarge"],
)
def test_a_near_miss_of_a_rotary_embedding(shape, half, angles):
    assert_mended("rotary_embedding", *rotary(shape, half, angles), isolated=True)


def test_a_rotary_embedding_is_still_fused():
    assert_left_alone(*rotary((2, 2, 3, 8), 4, (1, 1, 3, 8)))


def test_a_rotation_of_halves_that_its_angles_enlarge():
    def build(x, cos, sin):
        a, b = ops.variadic_split(x, -1, [4, 4]).outputs()
        first = ops.subtract(ops.multiply(a, cos), ops.multiply(b, sin))
        return ops.concat([first, ops.add(ops.multiply(b, cos), ops.multiply(a, sin))], -1)

    x, cos, sin = normal(1, 2, 1, 8), normal(2, 1, 3, 4), normal(2, 1, 3, 4, seed=1)
    a, b = x[..., :4], x[..., 4:]
    expected = np.concatenate([a * cos - b * sin, b * cos + a * sin], -1)
    assert_mended("rotary_embedding", build, [x, cos, sin], expected, isolated=True)


def test_a_root_of_what_is_left_of_a_whole():
    def build(x):
        return ops.sqrt(ops.subtract(f32(1), ops.multiply(ops.clamp(x, 0, 6), f32(1 / 6))))

    x = f32([7, 3])
    assert_mended("contracted_product", build, [x], np.sqrt(f32([0, 0.5])))


def test_more_live_values_than_registers():
    def build(x, y):
        for n in range(20):
            x = ops.add(ops.multiply(x, ops.abs(ops.subtract(y, f32(n / 20)))), f32(1))
        return x

    x, y = normal(1, 8), f32([[0.33]])
    expected = reduce(lambda total, n: total * abs(y - n / 20) + 1, range(20), x)
    assert_mended("long_chain", build, [x, y], expected, isa="AVX2")


def test_the_same_operation_at_rank_four_and_at_rank_seven():
    def build(low, high, other):
        return [ops.maximum(low, low), ops.maximum(high, other)]

    arrays = low, high, other = [normal(2, 1, 3, 2), normal(2, 1, 2, 3, 3, 2, 2), normal(3, 1, 2)]
    expected = [low, np.maximum(high, other)]
    assert_mended("rank_above_six", build, arrays, expected, dynamic=True, isolated=True)


def test_a_column_that_many_nodes_read():
    def build(x, y):
        return reduce(lambda total, _: ops.multiply(ops.abs(total), y), range(16), x)

    x, y = normal(2, 24), f32([[0.9], [1.1]])
    assert_mended("long_chain", build, [x, y], abs(x) * y**16, isa="AVX2")


def test_residual_sums_around_other_layers_are_no_kernel():
    def build(x):
        for n in range(20):
            x = ops.add(x, ops.multiply(ops.softmax(x, 0), normal(2, 1, seed=n)))
        return x

    assert not detours_taken(model_of(build, [normal(2, 24)]))
