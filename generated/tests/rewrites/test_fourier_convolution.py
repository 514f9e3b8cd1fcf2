"""Generated from rewrites/fourier_convolution.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _padded_0(w, x):
    return F.conv2d(x, w, padding=4) / 64


def _even_filter_1(even, x):
    return F.conv2d(x, even, padding=[0, 3, 1, 0]) / 64


def _dilated_2(w, x):
    return F.conv2d(x, w, padding=8, dilation=2) / 64


def _smaller_than_a_tile_3(tiny, w):
    return F.conv2d(tiny, w, padding=4) / 64


def _not_tuned_4(w, x):
    return F.conv2d(x, w) / 64


def _few_taps_5(small, x):
    return F.conv2d(x, small)


def _few_channels_6(shallow, thin):
    return F.conv2d(shallow, thin)


def _fed_filter_7(fed, x):
    return F.conv2d(x, fed)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "fourier_convolution",
    tensors={
        "x": Data(shape=[2, 32, 27, 14], dynamic=[0, 2, 3]),
        "tiny": Data(shape=[1, 32, 2, 1], dynamic=[0, 2, 3]),
        "shallow": Data(shape=[1, 2, 9, 9], dynamic=[0, 2, 3]),
        "fed": Data(shape=[48, 32, 9, 9], dynamic=[]),
        "w": Data(shape=[48, 32, 9, 9], weight=True),
        "even": Data(shape=[96, 32, 6, 6], weight=True),
        "thin": Data(shape=[2, 2, 5, 5], weight=True),
        "small": Data(shape=[32, 32, 3, 3], weight=True),
    },
    fires={
        "padded": Example(_padded_0, None, None, 320),
        "even-filter": Example(_even_filter_1, None, None, 48),
        "dilated": Example(_dilated_2, None, None, 64),
        "smaller-than-a-tile": Example(_smaller_than_a_tile_3, None, None, 320),
    },
    misses={
        "not-tuned": Example(_not_tuned_4),
        "few-taps": Example(_few_taps_5, None, None, 320),
        "few-channels": Example(_few_channels_6, None, None, 320),
        "fed-filter": Example(_fed_filter_7, None, None, 320),
    },
    goals=[
        "fourier_convolution._apply()/unless_1",
        "fourier_convolution._apply()/unless_2",
        "fourier_convolution._apply()/unless_3",
        "fourier_convolution._apply()/to",
        "fourier_convolution.fourier_matrices()/general",
        "fourier_convolution.cosines()/general",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
