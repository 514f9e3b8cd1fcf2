"""Generated from shape/broadcast_tensors.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.broadcast_tensors import TRANSLATOR


def _sample(input):
    return paddle.broadcast_tensors(input)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "input": [
                    [Data(shape=[2, 1, 4]), Data(shape=[3, 1])],
                    [Data(shape=[1]), Data(shape=[2, 3]), Data(shape=[2, 1])],
                    [Data(shape=[2, 3]), Data(shape=[2, 3])],
                ]
            },
            dtypes=[
                (
                    ["input"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool"],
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
