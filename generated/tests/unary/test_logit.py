"""Generated from unary/logit.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.logit import TRANSLATOR


def _sample(eps, x):
    return paddle.logit(x, eps)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "eps": [0.0, 0.001, 0.2],
                "x": [
                    Data(shape=[], draw=[-0.2, 1.2]),
                    Data(shape=[0, 3], draw=[-0.2, 1.2]),
                    Data(shape=[2, 3, 4], draw=[-0.2, 1.2]),
                ],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={"eps": [0.0, 0.1], "x": [Data(shape=[16], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
