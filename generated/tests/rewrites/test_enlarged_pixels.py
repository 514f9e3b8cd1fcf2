"""Generated from rewrites/enlarged_pixels.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _doubled_0(w, x):
    return F.conv2d(F.interpolate(x, None, 2), w, padding=1)


def _one_axis_1(w, x):
    return F.conv2d(F.interpolate(x, None, [3, 1]), w, padding=[0, 1, 2, 0])


def _oblong_2(oblong, tiny):
    return F.conv2d(F.interpolate(tiny, None, [8, 5]), oblong, padding="SAME")


def _bilinear_3(w, x):
    return F.conv2d(F.interpolate(x, None, 2, "bilinear"), w)


def _fraction_4(w, x):
    return F.conv2d(F.interpolate(x, None, 1.5), w)


def _same_size_5(tiny, w):
    return F.conv2d(F.interpolate(tiny, [1, 2]), w, padding=1)


def _strided_6(w, x):
    return F.conv2d(F.interpolate(x, None, 2), w, stride=[1, 2])


def _dilated_7(w, x):
    return F.conv2d(F.interpolate(x, None, 2), w, dilation=[2, 1])


def _wide_margin_8(tiny, w):
    return F.conv2d(F.interpolate(tiny, None, 2), w, padding=[0, 3, 0, 0])


def _one_tap_9(point, x):
    return F.conv2d(F.interpolate(x, None, 2), point)


def _fed_filter_10(fed, x):
    return F.conv2d(F.interpolate(x, None, 2), fed)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "enlarged_pixels",
    tensors={
        "x": Data(shape=[2, 3, 4, 5], dynamic=[0, 2, 3]),
        "tiny": Data(shape=[1, 3, 1, 2], dynamic=[0]),
        "fed": Data(shape=[4, 3, 3, 3], dynamic=[0]),
        "w": Data(shape=[4, 3, 3, 3], weight=True),
        "oblong": Data(shape=[17, 3, 2, 3], weight=True),
        "point": Data(shape=[4, 3, 1, 1], weight=True),
    },
    fires={
        "doubled": Example(_doubled_0),
        "one-axis": Example(_one_axis_1),
        "oblong": Example(_oblong_2),
    },
    misses={
        "bilinear": Example(_bilinear_3),
        "fraction": Example(_fraction_4),
        "same-size": Example(_same_size_5),
        "strided": Example(_strided_6),
        "dilated": Example(_dilated_7),
        "wide-margin": Example(_wide_margin_8),
        "one-tap": Example(_one_tap_9),
        "fed-filter": Example(_fed_filter_10),
    },
    goals=[
        "enlarged_pixels._apply()/unless_1",
        "enlarged_pixels._apply()/unless_2",
        "enlarged_pixels._apply()/to",
        "enlarged_pixels.taps_by_offset()/general",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
