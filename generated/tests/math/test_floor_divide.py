"""Generated from math/floor_divide.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.math.floor_divide import TRANSLATOR


def _sample(x, y):
    return paddle.floor_divide(x, y)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(shape=[4]), Data(shape=[2, 3, 4])],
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
            "truncating-release",
            vary={
                "x": [Data(values=[7, -7], dtype="i64")],
                "y": [Data(values=[2, 2], dtype="i64", draw="nonzero")],
            },
            release="2.3",
            expect={"out": [3, -3]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
