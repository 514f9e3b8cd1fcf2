"""Generated from shape/multiplex.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.multiplex import TRANSLATOR


def _sample(index, inputs):
    return paddle.multiplex(inputs, index)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "index": [Data(values=[[2], [0], [1], [2]], dtype="i32", dynamic=[0])],
                "inputs": [
                    [Data(shape=[4, 2]), Data(shape=[4, 2]), Data(shape=[4, 2])],
                    [Data(shape=[4, 2, 3]), Data(shape=[4, 2, 3]), Data(shape=[4, 2, 3])],
                ],
            },
            dtypes=[
                (
                    ["inputs"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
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
