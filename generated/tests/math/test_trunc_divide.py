"""Generated from math/trunc_divide.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.math.trunc_divide import TRANSLATOR


def _sample(x, y):
    return paddle.divide(x, y, rounding_mode="trunc")


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "x": [Data(shape=[]), Data(shape=[4]), Data(shape=[2, 3, 4])],
                "y": [
                    Data(shape=[], draw="nonzero"),
                    Data(shape=[4], draw="nonzero"),
                    Data(shape=[3, 1], draw="nonzero"),
                ],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "special",
            calls={"pir": _sample},
            vary={
                "x": [Data(shape=[8, 1], draw="special")],
                "y": [Data(shape=[8], draw="special")],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "whole-quotients",
            calls={"pir": _sample},
            vary={
                "x": [Data(values=[1.0, 41.0, 82.0, -123.0])],
                "y": [Data(values=[[0.1], [41.0]], draw="nonzero")],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "large",
            calls={"pir": _sample},
            vary={"x": [Data(shape=[40], draw="large")], "y": [Data(shape=[40], draw="nonzero")]},
            dtypes=[(["x", "y"], {"pir": ["i32", "i64"], "legacy": ["i32", "i64"]})],
        ),
        testing.Group(
            "legacy-file",
            vary={"x": [Data(values=[7.0, -7.0])], "y": [Data(values=2.0, draw="nonzero")]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy trunc_divide",
            expect={"out": [3, -3]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
