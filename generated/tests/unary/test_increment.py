"""Generated from unary/increment.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.increment import TRANSLATOR


def _sample_pir(value, x):
    return paddle._C_ops.increment(x, value)


def _sample_legacy(value, x):
    return paddle.increment(paddle.assign(x), value)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "value": [1.0, -2.5],
                "x": [Data(shape=[], dynamic=[]), Data(shape=[1], dynamic=[])],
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
            "large-integer",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={"value": [2.0], "x": [Data(values=[16777217], dtype="i64", dynamic=[])]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
