"""Generated from logic/bitwise_right_shift.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.logic.bitwise_right_shift import TRANSLATOR


def _sample(is_arithmetic, x, y):
    return paddle.bitwise_right_shift(x, y, is_arithmetic)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "is_arithmetic": [False, True],
                "x": [
                    Data(shape=[], draw="large"),
                    Data(shape=[4], draw="large"),
                    Data(shape=[2, 3, 4], draw="large"),
                ],
                "y": [
                    Data(shape=[], draw=[-2, 18]),
                    Data(shape=[4], draw=[-2, 18]),
                    Data(shape=[3, 1], draw=[-2, 18]),
                ],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {"pir": ["u8", "i8", "i16", "i32"], "legacy": ["u8", "i8", "i16", "i32"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "full-width",
            calls={"pir": _sample},
            vary={
                "is_arithmetic": [True, False],
                "x": [Data(values=[[2147483647], [-5]], dtype="i32", draw="large")],
                "y": [Data(values=[0, 1, 30, 31, 32, -1], dtype="i32", draw=[-2, 18])],
            },
            thorough=True,
        ),
        testing.Group(
            "logical-i16",
            calls={"pir": _sample},
            vary={
                "is_arithmetic": [False],
                "x": [Data(values=[[32767], [-5]], dtype="i16", draw="large")],
                "y": [Data(values=[0, 1, 15, 16], dtype="i16", draw=[-2, 18])],
            },
        ),
        testing.Group(
            "i64",
            calls={"pir": _sample},
            vary={
                "is_arithmetic": [True, False],
                "x": [Data(values=[[2147483647], [-5]], dtype="i64", draw="large")],
                "y": [Data(values=[0, 33, 63, 64, -1], dtype="i64", draw=[-2, 18])],
            },
            thorough=True,
        ),
        testing.Group(
            "too-long",
            calls={"pir": _sample},
            vary={
                "is_arithmetic": [False],
                "x": [Data(values=[-5], dtype="i64", draw="large")],
                "y": [Data(values=[3], dtype="i64", draw=[-2, 18])],
            },
            raises="does not fit in 32 bits",
        ),
        testing.Group(
            "legacy-file",
            vary={
                "x": [Data(values=[9, -5], dtype="i32", draw="large")],
                "y": [Data(values=2, dtype="i32", draw=[-2, 18])],
            },
            release="3.0",
            op="legacy bitwise_right_shift",
            expect={"out": [2, -2]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
