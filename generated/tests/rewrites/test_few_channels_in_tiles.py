"""Generated from rewrites/few_channels_in_tiles.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _tiles_0(w, x):
    return F.conv2d_transpose(x, w, stride=2)


def _many_channels_1(many, x):
    return F.conv2d_transpose(x, many, stride=2)


def _oblong_2(oblong, x):
    return F.conv2d_transpose(x, oblong, stride=[3, 2])


def _gaps_3(w, x):
    return F.conv2d_transpose(x, w, stride=3)


def _cropped_4(w, x):
    return F.conv2d_transpose(x, w, stride=2, padding=1)


def _extended_5(w, x):
    return F.conv2d_transpose(x, w, stride=2, output_padding=1)


def _dilated_6(w, x):
    return F.conv2d_transpose(x, w, stride=2, dilation=2)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "few_channels_in_tiles",
    tensors={
        "x": Data(shape=[2, 4, 5, 4], dynamic=[0, 2]),
        "w": Data(shape=[4, 3, 2, 2], weight=True),
        "many": Data(shape=[4, 4, 2, 2], weight=True),
        "oblong": Data(shape=[4, 3, 3, 2], weight=True),
    },
    fires={
        "tiles": Example(_tiles_0),
    },
    misses={
        "many-channels": Example(_many_channels_1),
        "oblong": Example(_oblong_2),
        "gaps": Example(_gaps_3),
        "cropped": Example(_cropped_4),
        "extended": Example(_extended_5),
        "dilated": Example(_dilated_6),
    },
    goals=[
        "few_channels_in_tiles._apply()/unless_1",
        "few_channels_in_tiles._apply()/unless_2",
        "few_channels_in_tiles._apply()/to",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
