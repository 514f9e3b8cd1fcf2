"""Generated from unary/round.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.round import TRANSLATOR


def _sample(x):
    return paddle.round(x)


def _decimals(decimals, x):
    return paddle.round(x, decimals)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw="halves"),
                    Data(shape=[5], draw="halves"),
                    Data(shape=[2, 3, 4], draw="halves"),
                ]
            },
            dtypes=[(["x"], {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "near-ties",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(
                        values=[
                            0.49999997,
                            -0.49999997,
                            0.5,
                            2.5,
                            -2.5,
                            8388609.0,
                            float("inf"),
                            float("nan"),
                        ],
                        draw="halves",
                    )
                ]
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "decimals",
            calls={"pir": _decimals},
            vary={
                "decimals": [1, 2, -1, -2],
                "x": [
                    Data(
                        values=[0.125, -0.25, 1.378, 15.0, 25.0, -35.0, 250.0, 1350.0, 1234.567],
                        draw="halves",
                    )
                ],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "pir-3-0",
            vary={"x": [Data(values=[0.5, 2.5, -0.5], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="pir round",
            expect={"out": [1.0, 3.0, -1.0]},
        ),
        testing.Group(
            "legacy-3-1",
            vary={"x": [Data(values=[0.5, 1.5, -2.5], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.1",
            op="legacy round",
            expect={"out": [0.0, 2.0, -2.0]},
        ),
        testing.Group(
            "no-release",
            vary={"x": [Data(values=[0.5, 2.5], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="unknown",
            op="legacy round",
            expect={"out": [1.0, 3.0]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
