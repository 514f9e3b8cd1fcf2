"""Generated from rewrites/parallel_filters.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _three_branches_0(b, c, flat, tall, w, x):
    return (
        F.conv2d(x, w, b, padding=1)
        + F.conv2d(x, tall, c, padding=[1, 0])
        + F.conv2d(x, flat, padding=[0, 1])
    )


def _normed_and_strided_1(b, c, point, w, x):
    return F.batch_norm(F.conv2d(x, point, stride=2), b, c * c + 1, c, b) + F.batch_norm(
        F.conv2d(x, w, stride=2, padding=1), c, b * b + 1, b, c
    )


def _to_be_saved_2(point, w, x):
    return F.conv2d(x, w, padding=1) + F.conv2d(x, point)


def _two_images_3(point, w, x, y):
    return F.conv2d(x, w, padding=1) + F.conv2d(y, point)


def _fed_filter_4(fed, w, x):
    return F.conv2d(x, w, padding=1) + F.conv2d(x, fed)


def _cross_5(flat, tall, x):
    return F.conv2d(x, tall, padding=[1, 0]) + F.conv2d(x, flat, padding=[0, 1])


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "parallel_filters",
    tensors={
        "x": Data(shape=[2, 3, 7, 6], dynamic=[0, 2]),
        "y": Data(shape=[2, 3, 7, 6], dynamic=[0, 2]),
        "fed": Data(shape=[4, 3, 1, 1], dynamic=[]),
        "w": Data(shape=[4, 3, 3, 3], weight=True),
        "point": Data(shape=[4, 3, 1, 1], weight=True),
        "tall": Data(shape=[4, 3, 3, 1], weight=True),
        "flat": Data(shape=[4, 3, 1, 3], weight=True),
        "b": Data(shape=[4], weight=True),
        "c": Data(shape=[4], weight=True),
    },
    fires={
        "three-branches": Example(_three_branches_0, "CPU", "f32", None),
        "normed-and-strided": Example(_normed_and_strided_1, "CPU", "f32", None),
    },
    misses={
        "to-be-saved": Example(_to_be_saved_2),
        "two-images": Example(_two_images_3, "CPU", "f32", None),
        "fed-filter": Example(_fed_filter_4, "CPU", "f32", None),
        "cross": Example(_cross_5, "CPU", "f32", None),
    },
    goals=[
        "parallel_filters._apply()/unless_1",
        "parallel_filters._apply()/unless_2",
        "parallel_filters._apply()/unless_3",
        "parallel_filters._apply()/to",
        "parallel_filters.branch_as_filter()/plain",
        "parallel_filters.branch_as_filter()/normed",
        "parallel_filters.widened_filter()/general",
    ],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
