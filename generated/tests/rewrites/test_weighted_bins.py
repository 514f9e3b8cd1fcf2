"""Generated from rewrites/weighted_bins.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _bins_0(bias, w, x):
    return F.conv2d(F.softmax(x.transpose([0, 2, 3, 1]), 1), w, bias)


def _other_order_1(w, x):
    return F.conv2d(F.softmax(x.transpose([0, 2, 1, 3]), 1), w)


def _other_axis_2(w, x):
    return F.conv2d(F.softmax(x.transpose([0, 2, 3, 1]), 2), w)


def _bins_elsewhere_3(w, x):
    return F.conv2d(F.softmax(x.transpose([0, 1, 3, 2]), 1), w)


def _strided_4(w, x):
    return F.conv2d(F.softmax(x.transpose([0, 2, 3, 1]), 1), w, stride=2)


def _padded_5(w, x):
    return F.conv2d(F.softmax(x.transpose([0, 2, 1, 3]), 1), w, padding=[0, 1, 0, 0])


def _tall_filter_6(tall, x):
    return F.conv2d(F.softmax(x.transpose([0, 2, 3, 1]), 1), tall)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "weighted_bins",
    tensors={
        "x": Data(shape=[2, 4, 4, 4], dynamic=[0, 3]),
        "w": Data(shape=[2, 4, 1, 1], weight=True),
        "bias": Data(shape=[2], weight=True),
        "tall": Data(shape=[1, 4, 2, 1], weight=True),
    },
    fires={
        "bins": Example(_bins_0),
        "other-order": Example(_other_order_1),
    },
    misses={
        "other-axis": Example(_other_axis_2),
        "bins-elsewhere": Example(_bins_elsewhere_3),
        "strided": Example(_strided_4),
        "padded": Example(_padded_5),
        "tall-filter": Example(_tall_filter_6),
    },
    goals=[
        "weighted_bins._apply()/unless_1",
        "weighted_bins._apply()/unless_2",
        "weighted_bins._apply()/to",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
