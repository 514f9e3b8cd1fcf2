"""Generated from logic/bitwise_not.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.logic.bitwise_not import TRANSLATOR


def _sample(x):
    return paddle.bitwise_not(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw="large"),
                    Data(shape=[5], draw="large"),
                    Data(shape=[2, 3, 4], draw="large"),
                ]
            },
            dtypes=[
                (
                    ["x"],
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
