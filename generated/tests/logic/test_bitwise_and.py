"""Generated from logic/bitwise_and.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.logic.bitwise_and import TRANSLATOR


def _sample(x, y):
    return paddle.bitwise_and(x, y)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw="large"),
                    Data(shape=[4], draw="large"),
                    Data(shape=[2, 3, 4], draw="large"),
                ],
                "y": [
                    Data(shape=[], draw="large"),
                    Data(shape=[4], draw="large"),
                    Data(shape=[3, 1], draw="large"),
                ],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {
                        "pir": ["bool", "u8", "i8", "i16", "i32", "i64"],
                        "legacy": ["bool", "u8", "i8", "i16", "i32", "i64"],
                    },
                )
            ],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
