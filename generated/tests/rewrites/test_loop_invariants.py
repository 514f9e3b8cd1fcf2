"""Generated from rewrites/loop_invariants.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _invariant_0(count, x):
    start = [paddle.zeros([1], "int64"), x + 1]
    return paddle.static.nn.while_loop(
        lambda i, _: i < count, lambda i, total: [i + 1, total + paddle.tanh(x * 2)], start
    )[1]


def _carried_1(count, x):
    start = [paddle.zeros([1], "int64"), x * 2]
    return paddle.static.nn.while_loop(
        lambda i, _: i < count, lambda i, total: [i + 1, paddle.tanh(total)], start
    )[1]


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "loop_invariants",
    tensors={
        "x": Data(shape=[2, 3], dynamic=[0]),
        "count": Data(values=[3], dtype="i64", dynamic=[]),
    },
    fires={
        "invariant": Example(_invariant_0),
    },
    misses={
        "carried": Example(_carried_1),
    },
    goals=[],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
