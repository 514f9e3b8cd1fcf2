"""Generated from unary/erfinv.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.erfinv import TRANSLATOR


def _sample(x):
    return paddle.erfinv(x)


def _start_of_the_tails(x):
    return paddle.erfinv(x) - 2.28


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw=[-1, 1]),
                    Data(shape=[5], draw=[-1, 1]),
                    Data(shape=[2, 3, 4], draw=[-1, 1]),
                ]
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[16], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "tails",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(values=[0.99, -0.996, 0.997, 0.9995, -0.9999], draw=[-1, 1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "start-of-the-tails",
            calls={"pir": _start_of_the_tails, "legacy": _start_of_the_tails},
            vary={"x": [Data(values=[0.99875], draw=[-1, 1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
