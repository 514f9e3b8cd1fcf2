"""Generated from rewrites/classes_in_planes.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov.testing.rewrites import Example, RewriteSuite


def _largest_0(x):
    return paddle.argmax(x, 1, dtype="int32")


def _smallest_1(x):
    return paddle.argmin(x, 1, True)


def _to_be_saved_2(x):
    return paddle.argmax(x, 1)


def _last_axis_3(x):
    return paddle.argmax(x, 3)


SUITE = RewriteSuite(
    "paddle2ov_ops",
    "classes_in_planes",
    tensors={"x": Data(shape=[2, 5, 4, 3], draw="repeating", dynamic=[0, 2, 3])},
    fires={
        "largest": Example(_largest_0, "CPU", None, None),
        "smallest": Example(_smallest_1, "CPU", None, None),
    },
    misses={
        "to-be-saved": Example(_to_be_saved_2),
        "last-axis": Example(_last_axis_3, "CPU", None, None),
    },
    goals=["classes_in_planes._apply()/unless_1", "classes_in_planes._apply()/to"],
)


def test_it_fires_and_keeps_the_result(firing_example):
    SUITE.check_firing(firing_example)


def test_near_misses_are_left_alone():
    for name in SUITE.misses:
        SUITE.check_miss(name)


def test_each_condition_stops_a_near_miss():
    assert SUITE.unreached() == []
