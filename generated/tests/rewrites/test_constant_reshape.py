"""Generated from rewrites/constant_reshape.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _batch_0(x):
    return paddle.reshape(x, [paddle.shape(x)[0], 6, 2])


def _rows_1(x):
    return paddle.reshape(x, [1, paddle.shape(x)[0] * 3, 4])


def _constant_2(x):
    return paddle.reshape(x, [0, 12])


def _two_computed_3(x):
    return paddle.reshape(x, [paddle.shape(x)[0], paddle.shape(x)[0], 6])


def _beside_the_rest_4(x):
    return paddle.reshape(x, [paddle.shape(x)[0], -1])


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "constant_reshape",
    tensors={"x": Data(shape=[2, 3, 4], dynamic=[0])},
    fires={
        "batch": Example(_batch_0),
        "rows": Example(_rows_1),
    },
    misses={
        "constant": Example(_constant_2),
        "two-computed": Example(_two_computed_3),
        "beside-the-rest": Example(_beside_the_rest_4),
    },
    goals=[
        "constant_reshape._apply()/unless_1",
        "constant_reshape._apply()/unless_2",
        "constant_reshape._apply()/unless_3",
        "constant_reshape._apply()/to",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
