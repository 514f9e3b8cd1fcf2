"""Generated from unary/gammaln.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.gammaln import TRANSLATOR


def _sample(x):
    return paddle.gammaln(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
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
            calls={"pir": _sample},
            vary={"x": [Data(shape=[40], draw=[-6, 0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "legacy",
            vary={"x": [Data(values=[1.0, 5.0], draw=[0, 9])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy gammaln",
            expect={"out": [0.0, 3.1780538]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
