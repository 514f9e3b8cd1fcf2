"""Generated from activation/stanh.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.activation.stanh import TRANSLATOR


def _sample(scale_a, scale_b, x):
    return paddle.stanh(x, scale_a, scale_b)


def _complex(scale_a, scale_b, x):
    return paddle.as_real(paddle.stanh(paddle.as_complex(x), scale_a, scale_b))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "scale_a": [0.67, -2.0],
                "scale_b": [1.7159, 0.4],
                "x": [Data(shape=[]), Data(shape=[0, 3]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={"scale_a": [0.67], "scale_b": [1.7159], "x": [Data(shape=[24, 2], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
