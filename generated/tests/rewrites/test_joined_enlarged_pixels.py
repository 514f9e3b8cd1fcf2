"""Generated from rewrites/joined_enlarged_pixels.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _pyramid_0(half, quarter, w, x):
    levels = [F.interpolate(quarter, None, 4), x, F.interpolate(half, None, 2)]
    return F.conv2d(paddle.concat(levels, 1), w, padding=1)


def _mostly_plain_1(half, w, x):
    return F.conv2d(paddle.concat([x, x, F.interpolate(half, None, 2)], 1), w)


def _all_plain_2(w, x):
    return F.conv2d(paddle.concat([x, x, x], 1), w)


def _joined_rows_3(half, shallow, x):
    return F.conv2d(paddle.concat([x, F.interpolate(half, None, 2)], 2), shallow)


def _one_tap_4(half, point, x):
    return F.conv2d(paddle.concat([x, F.interpolate(half, None, 2)], 1), point)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "joined_enlarged_pixels",
    tensors={
        "x": Data(shape=[2, 3, 8, 4], dynamic=[0, 2, 3]),
        "half": Data(shape=[2, 3, 4, 2], dynamic=[0, 2, 3]),
        "quarter": Data(shape=[2, 3, 2, 1], dynamic=[0, 2, 3]),
        "w": Data(shape=[5, 9, 3, 3], weight=True),
        "point": Data(shape=[5, 6, 1, 1], weight=True),
        "shallow": Data(shape=[5, 3, 3, 3], weight=True),
    },
    fires={
        "pyramid": Example(_pyramid_0),
    },
    misses={
        "mostly-plain": Example(_mostly_plain_1),
        "all-plain": Example(_all_plain_2),
        "joined-rows": Example(_joined_rows_3),
        "one-tap": Example(_one_tap_4),
    },
    goals=[
        "joined_enlarged_pixels._apply()/unless_1",
        "joined_enlarged_pixels._apply()/unless_2",
        "joined_enlarged_pixels._apply()/to",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
