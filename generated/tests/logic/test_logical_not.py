"""Generated from logic/logical_not.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.logic.logical_not import TRANSLATOR


def _sample(x):
    return paddle.logical_not(x)


def _complex(x, y):
    return paddle.logical_not(paddle.complex(x, y))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw="repeating"),
                    Data(shape=[5], draw="repeating"),
                    Data(shape=[2, 3, 4], draw="repeating"),
                ]
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["bool", "f32", "i8", "i64"], "legacy": ["bool", "f32", "i8", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[8], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={
                "x": [Data(values=[0.0, 0.0, 1.0], draw="repeating")],
                "y": [Data(values=[0.0, 1.0, 0.0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
