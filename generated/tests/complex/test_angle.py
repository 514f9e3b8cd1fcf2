"""Generated from complex/angle.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.complex.angle import TRANSLATOR


def _sample(x):
    return paddle.angle(paddle.complex(x[0], x[1]))


def _real(x):
    return paddle.angle(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[2]), Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "on-the-axes",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(
                        values=[
                            [
                                0.0,
                                2.0,
                                -2.0,
                                -2.0,
                                0.0,
                                0.0,
                                -0.0,
                                float("inf"),
                                float("-inf"),
                                float("nan"),
                            ],
                            [0.0, 0.0, 0.0, -0.0, 3.0, -3.0, 0.0, float("inf"), 1.0, 0.0],
                        ]
                    )
                ]
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "real",
            calls={"pir": _real, "legacy": _real},
            vary={"x": [Data(values=[-2.0, -0.0, 0.0, 3.0, float("nan")])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "nan-in-early-pir",
            vary={"x": [Data(values=[float("nan"), 1.0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="pir angle",
            expect={"out": [0.0, 0.0]},
        ),
        testing.Group(
            "nan-in-late-legacy",
            vary={"x": [Data(values=[float("nan"), 1.0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.1",
            op="legacy angle",
            expect={"out": [float("nan"), 0.0]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
