"""Generated from math/heaviside.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.math.heaviside import TRANSLATOR


def _sample(x, y):
    return paddle.heaviside(x, y)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw="repeating"),
                    Data(shape=[4], draw="repeating"),
                    Data(shape=[2, 3, 4], draw="repeating"),
                ],
                "y": [Data(shape=[]), Data(shape=[4]), Data(shape=[3, 1])],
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
            "lower-rank",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[4], draw="repeating")], "y": [Data(shape=[3, 1])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "lower-rank-in-a-newer-legacy-file",
            vary={
                "x": [Data(values=[0.0, 2.0], draw="repeating")],
                "y": [Data(values=[[0.5, -1.0]])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="legacy elementwise_heaviside",
            expect={"out": [[0.5, 1.0]]},
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(shape=[8, 1], draw="special")],
                "y": [Data(shape=[8], draw="special")],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
