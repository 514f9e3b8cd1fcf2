"""Generated from rewrites/merged_dense_layers.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _two_layers_0(a, b, bias, x):
    return paddle.matmul(F.linear(x, a, bias), b)


def _three_layers_1(a, b, bias, x):
    return paddle.matmul(F.linear(F.linear(x, a, bias), a, bias), b)


def _bottleneck_2(bias, down, long, up):
    return paddle.matmul(F.linear(long, down, bias), up)


def _activation_3(a, b, bias, x):
    return paddle.matmul(F.relu(F.linear(x, a, bias)), b)


def _transposed_4(a, b, bias, x):
    return paddle.matmul(paddle.matmul(x, a, False, True) + bias, b)


def _fed_weights_5(a, bias, x):
    return paddle.matmul(F.linear(x, a, bias), x)


def _fed_bias_6(a, b, x):
    return paddle.matmul(paddle.matmul(x, a) + x[0], b)


def _bias_for_rows_7(a, b, rows, x):
    return paddle.matmul(paddle.matmul(x, a) + rows, b)


def _read_twice_8(a, b, bias, x):
    hidden = F.linear(x, a, bias)
    return [paddle.matmul(hidden, b), hidden]


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "merged_dense_layers",
    tensors={
        "x": Data(shape=[3, 3], dynamic=[0]),
        "long": Data(shape=[2, 200], dynamic=[0]),
        "a": Data(shape=[3, 3], weight=True),
        "bias": Data(shape=[3], weight=True),
        "b": Data(shape=[3, 2], weight=True),
        "rows": Data(shape=[3, 3], weight=True),
        "down": Data(shape=[200, 3], weight=True),
        "up": Data(shape=[3, 200], weight=True),
    },
    fires={
        "two-layers": Example(_two_layers_0),
        "three-layers": Example(_three_layers_1),
    },
    misses={
        "bottleneck": Example(_bottleneck_2),
        "activation": Example(_activation_3),
        "transposed": Example(_transposed_4),
        "fed-weights": Example(_fed_weights_5),
        "fed-bias": Example(_fed_bias_6),
        "bias-for-rows": Example(_bias_for_rows_7),
        "read-twice": Example(_read_twice_8),
    },
    goals=[
        "merged_dense_layers._apply()/unless_1",
        "merged_dense_layers._apply()/unless_2",
        "merged_dense_layers._apply()/unless_3",
        "merged_dense_layers._apply()/to",
        "merged_dense_layers.row_cost()/general",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
