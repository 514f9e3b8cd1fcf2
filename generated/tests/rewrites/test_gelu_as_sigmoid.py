"""Generated from rewrites/gelu_as_sigmoid.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _approximate_0(x):
    return F.gelu(x, True)


def _exact_1(x):
    return F.gelu(x)


def _double_2(double):
    return F.gelu(double, True)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "gelu_as_sigmoid",
    tensors={
        "x": Data(shape=[2, 12], dynamic=[0]),
        "double": Data(shape=[4], dtype="f64", dynamic=[0]),
    },
    fires={
        "approximate": Example(_approximate_0),
    },
    misses={
        "exact": Example(_exact_1),
        "double": Example(_double_2),
    },
    goals=["gelu_as_sigmoid._apply()/unless_1", "gelu_as_sigmoid._apply()/to"],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
