"""Generated from unary/square.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.square import TRANSLATOR


def _sample(x):
    return paddle.square(x)


def _complex(x):
    return paddle.as_real(paddle.square(paddle.as_complex(x)))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[]), Data(shape=[5]), Data(shape=[2, 3, 4])]},
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "large-integers",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(values=[46339, -4097], dtype="i32")]},
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={"x": [Data(shape=[12, 2], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
