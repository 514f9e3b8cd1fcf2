"""Generated from rewrites/scale_into_heads.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _queries_0(bias, w, x):
    return F.linear(x, w, bias).reshape([0, 0, 2, 3]).transpose([0, 2, 1, 3]) * 0.25


def _then_shifted_1(bias, w, x):
    return paddle.scale(
        F.linear(x, w, bias).reshape([0, 0, 2, 3]).transpose([0, 2, 1, 3]), 0.25, 1.0
    )


def _tiny_factor_2(bias, w, x):
    return F.linear(x, w, bias).reshape([0, 0, 2, 3]).transpose([0, 2, 1, 3]) * 0.0001


def _several_factors_3(bias, by_head, w, x):
    return F.linear(x, w, bias).reshape([0, 0, 2, 3]).transpose([0, 2, 1, 3]) * by_head


def _fed_weights_4(bias, fed, x):
    return F.linear(x, fed, bias).reshape([0, 0, 2, 3]).transpose([0, 2, 1, 3]) * 0.25


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "scale_into_heads",
    tensors={
        "x": Data(shape=[2, 5, 4], dynamic=[0, 1]),
        "fed": Data(shape=[4, 6], dynamic=[0]),
        "w": Data(shape=[4, 6], weight=True),
        "bias": Data(shape=[6], weight=True),
        "by_head": Data(shape=[3], weight=True),
    },
    fires={
        "queries": Example(_queries_0),
        "then-shifted": Example(_then_shifted_1),
        "in-bf16": Example(_queries_0, None, "bf16", None),
    },
    misses={
        "in-f16": Example(_queries_0, None, "f16", None),
        "tiny-factor": Example(_tiny_factor_2),
        "several-factors": Example(_several_factors_3),
        "fed-weights": Example(_fed_weights_4),
    },
    goals=[
        "scale_into_heads._apply()/unless_1",
        "scale_into_heads._apply()/unless_2",
        "scale_into_heads._apply()/unless_3",
        "scale_into_heads._apply()/to",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
