"""Generated from rewrites/shuffle_into_filter.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _biased_0(b, w, x):
    return F.pixel_shuffle(F.conv2d(x, w, b, padding=1), 3)


def _unbiased_1(w, x):
    return F.pixel_shuffle(F.conv2d(x, w, stride=2), 3)


def _to_be_saved_2(w, x):
    return F.pixel_shuffle(F.conv2d(x, w), 3)


def _fed_filter_3(fed, x):
    return F.pixel_shuffle(F.conv2d(x, fed), 3)


def _bias_for_columns_4(columns, w, x):
    return F.pixel_shuffle(F.conv2d(x, w) + columns, 3)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "shuffle_into_filter",
    tensors={
        "x": Data(shape=[2, 3, 4, 5], dynamic=[0, 2]),
        "fed": Data(shape=[18, 3, 3, 3], dynamic=[]),
        "w": Data(shape=[18, 3, 3, 3], weight=True),
        "b": Data(shape=[18], weight=True),
        "columns": Data(shape=[3], weight=True),
    },
    fires={
        "biased": Example(_biased_0, "CPU", None, None),
        "unbiased": Example(_unbiased_1, "CPU", None, None),
    },
    misses={
        "to-be-saved": Example(_to_be_saved_2),
        "fed-filter": Example(_fed_filter_3, "CPU", None, None),
        "bias-for-columns": Example(_bias_for_columns_4, "CPU", None, None),
    },
    goals=[
        "shuffle_into_filter._apply()/unless_1",
        "shuffle_into_filter._apply()/unless_2",
        "shuffle_into_filter._apply()/unless_3",
        "shuffle_into_filter._apply()/to",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
