"""Generated from unary/isinf.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.isinf import TRANSLATOR


def _sample(x):
    return paddle.isinf(x)


def _complex(x):
    return paddle.isinf(paddle.as_complex(x))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw="special"),
                    Data(shape=[5], draw="special"),
                    Data(shape=[2, 3, 4], draw="special"),
                ]
            },
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["f16", "f32", "f64", "i32", "i64"],
                        "legacy": ["f16", "f32", "f64", "i32", "i64"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[16], draw="special")]},
            dtypes=[(["x"], {"pir": ["f16", "f32", "f64"], "legacy": ["f16", "f32", "f64"]})],
        ),
        testing.Group(
            "largest",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(values=[3.4028234e38, -3.4028234e38], dtype="f32", draw="special")]},
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={
                "x": [
                    Data(
                        values=[
                            [1.0, 2.0],
                            [float("nan"), 0.0],
                            [0.0, float("nan")],
                            [float("inf"), 1.0],
                            [1.0, float("-inf")],
                        ],
                        dtype="f32",
                        draw="special",
                        dynamic=[0],
                    )
                ]
            },
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
