"""Generated from unary/lgamma.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.lgamma import TRANSLATOR


def _sample(x):
    return paddle.lgamma(x)


def _roots(x):
    return paddle.lgamma(x) * 10


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw=[0, 9]),
                    Data(shape=[5], draw=[0, 9]),
                    Data(shape=[2, 3, 4], draw=[0, 9]),
                ]
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "negative",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[40], draw=[-6, 0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[16], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "extremes",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(values=[1e-20, -1e-20, 2.0, -3.0001, -100.5, 500.0, 1e20], draw=[0, 9])]
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "roots",
            calls={"pir": _roots, "legacy": _roots},
            vary={"x": [Data(values=[1.0, 2.0], draw=[0, 9])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
