"""Generated from unary/rint.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.rint import TRANSLATOR


def _sample(x):
    return paddle._C_ops.rint(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "x": [
                    Data(shape=[], draw="halves"),
                    Data(shape=[5], draw="halves"),
                    Data(shape=[2, 3, 4], draw="halves"),
                ]
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "legacy",
            vary={"x": [Data(values=[0.5, 1.5, -2.7], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy rint",
            expect={"out": [0.0, 2.0, -3.0]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
