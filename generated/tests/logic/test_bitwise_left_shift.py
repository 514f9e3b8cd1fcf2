"""Generated from logic/bitwise_left_shift.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.logic.bitwise_left_shift import TRANSLATOR


def _sample(is_arithmetic, x, y):
    return paddle.bitwise_left_shift(x, y, is_arithmetic)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "is_arithmetic": [True, False],
                "x": [Data(shape=[]), Data(shape=[4]), Data(shape=[2, 3, 4])],
                "y": [
                    Data(shape=[], draw=[-2, 18]),
                    Data(shape=[4], draw=[-2, 18]),
                    Data(shape=[3, 1], draw=[-2, 18]),
                ],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {
                        "pir": ["u8", "i8", "i16", "i32", "i64"],
                        "legacy": ["u8", "i8", "i16", "i32", "i64"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "full-width",
            calls={"pir": _sample},
            vary={
                "is_arithmetic": [True],
                "x": [Data(values=[[3], [-5]], dtype="i32")],
                "y": [Data(values=[0, 30, 31, 32], dtype="i32", draw=[-2, 18])],
            },
        ),
        testing.Group(
            "long",
            calls={"pir": _sample},
            vary={
                "is_arithmetic": [True],
                "x": [Data(values=[1, -1, 0, 5, 5], dtype="i64")],
                "y": [Data(values=[30, 31, 40, 64, -1], dtype="i64", draw=[-2, 18])],
            },
        ),
        testing.Group(
            "too-long",
            calls={"pir": _sample},
            vary={
                "is_arithmetic": [True],
                "x": [Data(values=[-1], dtype="i64")],
                "y": [
                    Data(values=[32], dtype="i64", draw=[-2, 18]),
                    Data(values=[63], dtype="i64", draw=[-2, 18]),
                ],
            },
            thorough=True,
            raises="does not fit in the 32 bits",
        ),
        testing.Group(
            "legacy-file",
            vary={
                "x": [Data(values=[3, -5], dtype="i32")],
                "y": [Data(values=2, dtype="i32", draw=[-2, 18])],
            },
            release="3.0",
            op="legacy bitwise_left_shift",
            expect={"out": [12, -20]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
