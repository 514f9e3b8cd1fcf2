"""Generated from rewrites/constant_flatten.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _pixels_0(x):
    return paddle.flatten(x, 2, 3)


def _inner_axes_1(x):
    return paddle.flatten(x, 1, 2)


def _empty_batch_2(none):
    return paddle.flatten(none, 1, 2)


def _constant_3(x):
    return paddle.reshape(x, [0, -1])


def _computed_after_4(x):
    return paddle.flatten(x, 0, 1)


def _empty_axis_5(hollow):
    return paddle.flatten(hollow, 2, 3)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "constant_flatten",
    tensors={
        "x": Data(shape=[2, 3, 4, 5], dynamic=[0, 1, 2]),
        "none": Data(shape=[0, 3, 4, 5], dynamic=[0, 1, 2]),
        "hollow": Data(shape=[2, 0, 4, 5], dynamic=[0, 2]),
    },
    fires={
        "pixels": Example(_pixels_0),
        "inner-axes": Example(_inner_axes_1),
        "empty-batch": Example(_empty_batch_2),
    },
    misses={
        "constant": Example(_constant_3),
        "computed-after": Example(_computed_after_4),
        "empty-axis": Example(_empty_axis_5),
    },
    goals=[
        "constant_flatten._apply()/unless_1",
        "constant_flatten._apply()/unless_2",
        "constant_flatten._apply()/unless_3",
        "constant_flatten._apply()/to",
        "constant_flatten.are_equal()/general",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
