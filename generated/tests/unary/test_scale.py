"""Generated from unary/scale.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.scale import TRANSLATOR


def _sample(bias, bias_after_scale, scale, x):
    return paddle.assign(paddle.scale(x, scale, bias, bias_after_scale))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "bias": [0.0, 1.75],
                "bias_after_scale": [False, True],
                "scale": [1.0, -2.5],
                "x": [Data(shape=[]), Data(shape=[2, 3])],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            fed={"scale": ["tensor"]},
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
