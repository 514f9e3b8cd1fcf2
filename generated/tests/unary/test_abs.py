"""Generated from unary/abs.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.abs import TRANSLATOR


def _sample(x):
    return paddle.abs(x)


def _complex(x):
    return paddle.abs(paddle.as_complex(x))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw="large"),
                    Data(shape=[5], draw="large"),
                    Data(shape=[2, 3, 4], draw="large"),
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
            "integers",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[16], dtype="i32", draw="large")]},
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={"x": [Data(shape=[12, 2], draw="large", dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex-extremes",
            calls={"pir": _complex, "legacy": _complex},
            vary={
                "x": [
                    Data(
                        values=[
                            [0.0, 0.0],
                            [3e30, -4e30],
                            [-2.0, 2.0],
                            [float("inf"), 1.0],
                            [float("inf"), float("-inf")],
                            [float("nan"), 1.0],
                        ],
                        draw="large",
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
