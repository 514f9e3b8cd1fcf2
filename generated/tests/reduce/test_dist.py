"""Generated from reduce/dist.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.reduce.dist import TRANSLATOR


def _sample(p, x, y):
    return paddle.dist(x, y, p)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "p": [2.0, 1.0, 0.0, float("inf"), float("-inf"), 2.5],
                "x": [Data(shape=[], draw="halves"), Data(shape=[2, 3, 4], draw="halves")],
                "y": [Data(shape=[], draw="halves"), Data(shape=[3, 1], draw="halves")],
            },
            dtypes=[(["x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "one-element",
            vary={
                "x": [Data(values=[4.0, 5.0], draw="halves")],
                "y": [Data(values=[1.0], draw="halves")],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            expect={"out": [5]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
