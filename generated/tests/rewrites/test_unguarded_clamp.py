"""Generated from rewrites/unguarded_clamp.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _relu6_0(w, x):
    return F.relu6(F.conv2d(x, w))


def _hardsigmoid_1(bias, grouped, x):
    return F.hardsigmoid(F.conv2d(x, grouped, bias, groups=2))


def _batch_norm_2(bias, spread, w, x):
    return F.relu6(F.batch_norm(F.conv2d(x, w, bias), bias, spread, spread, bias))


def _input_3(x):
    return F.relu6(x)


def _sum_4(x):
    return F.relu6(x + 1 + x)


def _exponential_5(w, x):
    return paddle.exp(F.conv2d(x, w))


def _read_twice_6(w, x):
    image = F.conv2d(x, w)
    return [F.relu6(image), image]


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "unguarded_clamp",
    tensors={
        "x": Data(shape=[2, 4, 3, 3], dynamic=[0]),
        "w": Data(shape=[2, 4, 1, 1], weight=True),
        "grouped": Data(shape=[2, 2, 1, 1], weight=True),
        "bias": Data(shape=[2], weight=True),
        "spread": Data(shape=[2], draw="positive", weight=True),
    },
    fires={
        "relu6": Example(_relu6_0),
        "hardsigmoid": Example(_hardsigmoid_1),
        "batch-norm": Example(_batch_norm_2),
    },
    misses={
        "input": Example(_input_3),
        "sum": Example(_sum_4),
        "exponential": Example(_exponential_5),
        "read-twice": Example(_read_twice_6),
    },
    goals=["unguarded_clamp._apply()/to"],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
