"""Folding refuses nothing that a run would compute and then discard."""

import math

import numpy as np
import pytest

from paddle2ov.testing.oracle import paddle


def distance_buckets(x):
    """T5's distances: exact when near, logarithmic when far, and log(0) on the diagonal."""
    places = paddle.arange(x.shape[1], dtype="int64")
    distance = paddle.abs(places[None] - places[:, None])
    far = 2 + (paddle.log(distance.astype("float32") / 2) / math.log(8) * 2).astype("int64")
    far = paddle.minimum(far, paddle.full_like(far, 3))
    return x + paddle.where(distance < 2, distance, far).astype("float32")


@pytest.mark.parametrize(("length", "dynamic"), [(5, ()), (20, ()), (5, (0, 1))])
def test_a_masked_logarithm_of_zero(matches_paddle, length, dynamic):
    matches_paddle(distance_buckets, [[np.ones((length, length), np.float32)]], dynamic)


def test_a_mask_that_is_fed(matches_paddle):
    def masked(x):
        digits = paddle.log2(paddle.to_tensor([0.0, 5.0, 70.0])).astype("int64") - 1
        return paddle.where(x > 0, digits, x)

    matches_paddle(masked, [[np.array([0, 1, 1])]])


def test_a_constant_past_32_bits_that_never_reaches_the_result(matches_paddle):
    def capped(x):
        wide = paddle.arange(3, dtype="int64") * paddle.full([], 2**40, "int64") + 1
        return x + paddle.minimum(wide, paddle.full([], 7, "int64"))

    matches_paddle(capped, [[np.array([1, 2, 3])]])
