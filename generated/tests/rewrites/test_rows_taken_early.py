"""Generated from rewrites/rows_taken_early.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _first_token_0(bias, w, x):
    return F.linear(F.layer_norm(x, [4]), w, bias)[:, 0]


def _last_token_1(bias, w, x):
    return F.linear(F.relu(F.linear(x, w, bias)), w, bias)[:, -1]


def _inner_token_2(bias, w, x):
    return F.linear(x, w, bias)[:, 2]


def _column_3(bias, w, x):
    return F.linear(x, w, bias)[:, :, 0]


def _no_product_4(x):
    return F.relu(x)[:, 0]


def _read_twice_5(bias, w, x):
    hidden = F.linear(x, w, bias)
    return [hidden[:, 0], hidden]


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "rows_taken_early",
    tensors={
        "x": Data(shape=[2, 5, 4], dynamic=[0, 1]),
        "w": Data(shape=[4, 4], weight=True),
        "bias": Data(shape=[4], weight=True),
    },
    fires={
        "first-token": Example(_first_token_0),
        "last-token": Example(_last_token_1),
    },
    misses={
        "inner-token": Example(_inner_token_2),
        "column": Example(_column_3),
        "no-product": Example(_no_product_4),
        "read-twice": Example(_read_twice_5),
    },
    goals=[],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
