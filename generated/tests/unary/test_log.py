"""Generated from unary/log.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.log import TRANSLATOR


def _sample(x):
    return paddle.log(x)


def _complex(x):
    return paddle.as_real(paddle.log(paddle.as_complex(x)))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw=[0, 50]),
                    Data(shape=[0, 3], draw=[0, 50]),
                    Data(shape=[2, 3, 4], draw=[0, 50]),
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
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[16], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={"x": [Data(shape=[12, 2], draw=[0, 50], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "on-the-axes",
            calls={"pir": _complex},
            vary={
                "x": [
                    Data(
                        values=[
                            [2.0, 0.0],
                            [-2.0, 0.0],
                            [-2.0, -0.0],
                            [0.0, 1.0],
                            [-0.0, 0.0],
                            [float("inf"), float("inf")],
                        ],
                        draw=[0, 50],
                        dynamic=[0],
                    )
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
