"""Generated from shape/kron.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.kron import TRANSLATOR


def _sample(x, y):
    return paddle.kron(x, y)


def _complex(x, y):
    return paddle.as_real(paddle.kron(paddle.as_complex(x), paddle.as_complex(y)))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[]),
                    Data(shape=[3]),
                    Data(shape=[2, 3]),
                    Data(shape=[2, 1, 3, 2]),
                ],
                "y": [Data(shape=[]), Data(shape=[2]), Data(shape=[4, 2]), Data(shape=[2, 3, 2])],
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
            "complex",
            calls={"pir": _complex},
            vary={
                "x": [Data(shape=[2, 3, 2], dynamic=[0])],
                "y": [Data(shape=[4, 2], dynamic=[0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
