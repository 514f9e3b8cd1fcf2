"""Generated from unary/sign.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.sign import TRANSLATOR


def _sample(x):
    return paddle.sign(x)


def _complex(x):
    return paddle.as_real(paddle._C_ops.sign(paddle.as_complex(x)))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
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
                    {
                        "pir": ["f32", "f64", "i8", "i16", "i32", "i64"],
                        "legacy": ["f32", "f64", "i8", "i16", "i32", "i64"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[16], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={
                "x": [
                    Data(values=[[3.0, -4.0], [0.0, 0.0], [-2.0, 0.0]], draw="halves", dynamic=[0])
                ]
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
