"""Generated from rewrites/unguarded_gelu.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _dense_layer_0(bias, w, x):
    return F.gelu(F.linear(x, w, bias))


def _convolution_1(filter, x):
    return F.gelu(F.conv2d(x, filter))


def _input_2(x):
    return F.gelu(x)


def _read_twice_3(bias, w, x):
    hidden = F.linear(x, w, bias)
    return [F.gelu(hidden), hidden]


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "unguarded_gelu",
    tensors={
        "x": Data(shape=[2, 3, 4, 4], dynamic=[0]),
        "w": Data(shape=[4, 5], weight=True),
        "bias": Data(shape=[5], weight=True),
        "filter": Data(shape=[2, 3, 1, 1], weight=True),
    },
    fires={
        "dense-layer": Example(_dense_layer_0),
        "convolution": Example(_convolution_1),
    },
    misses={
        "input": Example(_input_2),
        "read-twice": Example(_read_twice_3),
    },
    goals=["unguarded_gelu._apply()/to"],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
