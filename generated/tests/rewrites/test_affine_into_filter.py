"""Generated from rewrites/affine_into_filter.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _numbers_0(w, x):
    return F.conv2d(0.5 * F.hardswish(x) + 1.5, w, stride=2)


def _to_be_saved_1(w, x):
    return F.conv2d(0.5 * x + 1.5, w)


def _padded_2(w, x):
    return F.conv2d(0.5 * x + 1.5, w, padding=1)


def _by_channel_3(each, w, x):
    return F.conv2d(each * x + 1.5, w)


def _large_shift_4(w, x):
    return F.conv2d(0.5 * x - 128, w)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "affine_into_filter",
    tensors={
        "x": Data(shape=[2, 3, 5, 4], dynamic=[0]),
        "w": Data(shape=[4, 3, 2, 1], weight=True),
        "each": Data(shape=[3, 1, 1], weight=True),
    },
    fires={
        "numbers": Example(_numbers_0, "CPU", "f32", None),
    },
    misses={
        "to-be-saved": Example(_to_be_saved_1),
        "padded": Example(_padded_2, "CPU", "f32", None),
        "by-channel": Example(_by_channel_3, "CPU", "f32", None),
        "large-shift": Example(_large_shift_4, "CPU", "f32", None),
    },
    goals=[
        "affine_into_filter._apply()/unless_1",
        "affine_into_filter._apply()/unless_2",
        "affine_into_filter._apply()/unless_3",
        "affine_into_filter._apply()/to",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
