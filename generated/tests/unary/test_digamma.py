"""Generated from unary/digamma.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.digamma import TRANSLATOR


def _sample(x):
    return paddle.digamma(x)


def _root(x):
    return paddle.digamma(x) * 30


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
            vary={"x": [Data(values=[-0.3, -1.0, -2.5, -7.9, -100.25, -1e-08], draw=[0, 9])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "extremes",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(
                        values=[1e-08, 1000.0, 1e30, float("inf"), float("-inf"), float("nan")],
                        draw=[0, 9],
                    )
                ]
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zero",
            calls={"pir": _sample},
            vary={"x": [Data(values=[0.0], draw=[0, 9])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "root",
            calls={"pir": _root, "legacy": _root},
            vary={"x": [Data(values=[1.4616321], dtype="f64", draw=[0, 9])]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
