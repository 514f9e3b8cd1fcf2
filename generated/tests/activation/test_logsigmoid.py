"""Generated from activation/logsigmoid.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov_ops.activation.logsigmoid import TRANSLATOR


def _sample(x):
    return F.log_sigmoid(x)


def _complex(x):
    return paddle.as_real(F.log_sigmoid(paddle.as_complex(x)))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[]), Data(shape=[0, 3]), Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={"x": [Data(shape=[24, 2], draw=[-6, 6], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "before-3-3",
            vary={"x": [Data(values=[0.0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.2",
            expect={"out": [-0.693147]},
        ),
        testing.Group(
            "legacy-of-paddle-3",
            vary={"x": [Data(values=[1.0], dtype="c64", weight=True)]},
            release="3.0",
            op="legacy logsigmoid",
            refused="other branches",
        ),
        testing.Group(
            "extremes",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(
                        values=[
                            float("-inf"),
                            -1e30,
                            -100.0,
                            -15.0,
                            0.0,
                            15.0,
                            100.0,
                            float("inf"),
                            float("nan"),
                        ]
                    )
                ]
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
