"""Generated from rewrites/search_by_halving.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _left_0(rows, x):
    return paddle.searchsorted(paddle.sort(rows), x)


def _right_1(rows, x):
    return paddle.searchsorted(paddle.sort(rows), x, right=True)


def _one_sequence_2(edges, x):
    return paddle.bucketize(x, paddle.sort(edges))


def _one_sequence_right_3(edges, x):
    return paddle.bucketize(x, paddle.sort(edges), right=True)


def _sorting_4(rows):
    return paddle.sort(rows)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "search_by_halving",
    tensors={
        "edges": Data(shape=[6], draw="halves", dynamic=[0]),
        "rows": Data(shape=[2, 11], draw="halves", dynamic=[0, 1]),
        "x": Data(shape=[2, 40], draw="halves", dynamic=[0]),
    },
    fires={
        "left": Example(_left_0),
        "right": Example(_right_1),
        "one-sequence": Example(_one_sequence_2),
        "one-sequence-right": Example(_one_sequence_right_3),
    },
    misses={
        "sorting": Example(_sorting_4),
    },
    goals=[
        "search_by_halving._apply()/to",
        "search_by_halving.halved_search()/general",
        "search_by_halving.places_in()/one_sequence",
        "search_by_halving.places_in()/row_by_row",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
