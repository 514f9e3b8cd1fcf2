"""Generated from unary/sqrt.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.sqrt import TRANSLATOR


def _sample(x):
    return paddle.sqrt(x)


def _complex(x):
    return paddle.as_real(paddle.sqrt(paddle.as_complex(x)))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw=[-1, 9]),
                    Data(shape=[0, 3], draw=[-1, 9]),
                    Data(shape=[2, 3, 4], draw=[-1, 9]),
                ]
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={
                "x": [
                    Data(
                        values=[
                            [3.0, 4.0],
                            [-3.0, 1.0],
                            [-2.0, -5.0],
                            [1.0, -2.0],
                            [-4.0, 0.0],
                            [-4.0, -0.0],
                            [0.0, 0.0],
                        ],
                        draw=[-1, 9],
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
