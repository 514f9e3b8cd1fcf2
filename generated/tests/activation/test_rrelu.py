"""Generated from activation/rrelu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.activation.rrelu import TRANSLATOR


def _sample(lower, upper, x):
    return F.rrelu(x, lower, upper, training=False)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "lower": [0.125, 0.3],
                "upper": [0.35, 0.9],
                "x": [Data(shape=[]), Data(shape=[0, 3]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "training",
            vary={
                "x": [Data(values=[-100.0, -200.0, -400.0, 0.5, 3.0])],
                "lower": [0.24998],
                "upper": [0.25002],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="pir rrelu",
            expect={"out": [-25.0, -50.0, -100.0, 0.5, 3.0]},
        ),
        testing.Group(
            "legacy",
            vary={
                "x": [Data(values=[-2.0, 3.0])],
                "lower": [0.25],
                "upper": [0.75],
                "is_test": [True],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.6",
            op="legacy rrelu",
            expect={"out": [-1.0, 3.0]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
