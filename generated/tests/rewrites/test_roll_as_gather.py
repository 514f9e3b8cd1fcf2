"""Generated from rewrites/roll_as_gather.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _two_axes_0(x):
    return paddle.roll(x, [2, -5], [0, 1])


def _one_axis_twice_1(x):
    return paddle.roll(x, [2, -5], [1, -2])


def _last_axis_2(long):
    return paddle.roll(long, 1, -1)


def _long_axis_3(long):
    return paddle.roll(long, 1, 1)


def _fed_shift_4(shift, x):
    return paddle.roll(x, shift, 0)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "roll_as_gather",
    tensors={
        "x": Data(shape=[3, 4, 2], dynamic=[2]),
        "long": Data(shape=[2, 1025, 2], dynamic=[0]),
        "shift": Data(values=[1], dtype="i64", dynamic=[]),
    },
    fires={
        "two-axes": Example(_two_axes_0),
        "one-axis-twice": Example(_one_axis_twice_1),
    },
    misses={
        "last-axis": Example(_last_axis_2),
        "long-axis": Example(_long_axis_3),
        "fed-shift": Example(_fed_shift_4),
    },
    goals=[
        "roll_as_gather._apply()/unless_1",
        "roll_as_gather._apply()/unless_2",
        "roll_as_gather._apply()/unless_3",
        "roll_as_gather._apply()/to",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
