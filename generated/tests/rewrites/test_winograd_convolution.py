"""Generated from rewrites/winograd_convolution.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _padded_0(w, x):
    return F.conv2d(x, w, padding=1) / 64


def _uneven_1(w, x):
    return F.conv2d(x, w, padding=[0, 3, 1, 0]) / 64


def _dilated_2(w, x):
    return F.conv2d(x, w, padding=2, dilation=3) / 64


def _in_bands_3(large, w):
    return F.conv2d(large, w, padding=2, dilation=2) / 64


def _smaller_than_a_tile_4(tiny, w):
    return F.conv2d(tiny, w, padding=1) / 64


def _few_pixels_5(deep, small):
    return F.conv2d(small, deep, padding=1)


def _few_pixels_expected_6(w, x):
    return F.conv2d(F.max_pool2d(x, 4), w, padding=1)


def _few_channels_7(shallow, thin):
    return F.conv2d(shallow, thin)


def _strided_8(w, x):
    return F.conv2d(x, w, stride=2)


def _oblong_9(oblong, x):
    return F.conv2d(x, oblong)


def _one_tap_10(point, x):
    return F.conv2d(x, point)


def _fed_filter_11(fed, x):
    return F.conv2d(x, fed)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "winograd_convolution",
    tensors={
        "x": Data(shape=[2, 128, 21, 18], dynamic=[0, 2, 3]),
        "small": Data(shape=[1, 256, 8, 8], dynamic=[0]),
        "large": Data(shape=[1, 128, 40, 33], dynamic=[0, 2, 3]),
        "tiny": Data(shape=[2, 128, 1, 2], dynamic=[0, 2, 3]),
        "shallow": Data(shape=[1, 4, 9, 9], dynamic=[0, 2, 3]),
        "fed": Data(shape=[128, 128, 3, 3], dynamic=[]),
        "w": Data(shape=[128, 128, 3, 3], weight=True),
        "thin": Data(shape=[4, 4, 3, 3], weight=True),
        "oblong": Data(shape=[128, 128, 3, 1], weight=True),
        "point": Data(shape=[4, 128, 1, 1], weight=True),
        "deep": Data(shape=[256, 256, 3, 3], weight=True),
    },
    fires={
        "padded": Example(_padded_0, None, None, 320),
        "uneven": Example(_uneven_1, None, None, 40),
        "dilated": Example(_dilated_2, None, None, 64),
        "in-bands": Example(_in_bands_3, None, None, 128),
        "smaller-than-a-tile": Example(_smaller_than_a_tile_4, None, None, 320),
    },
    misses={
        "not-tuned": Example(_padded_0),
        "few-pixels": Example(_few_pixels_5, None, None, 320),
        "few-pixels-expected": Example(_few_pixels_expected_6, None, None, 24),
        "few-channels": Example(_few_channels_7, None, None, 320),
        "strided": Example(_strided_8, None, None, 320),
        "oblong": Example(_oblong_9, None, None, 320),
        "one-tap": Example(_one_tap_10, None, None, 320),
        "fed-filter": Example(_fed_filter_11, None, None, 320),
    },
    goals=[
        "winograd_convolution._apply()/unless_1",
        "winograd_convolution._apply()/unless_2",
        "winograd_convolution._apply()/unless_3",
        "winograd_convolution._apply()/to",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
