"""Generated from signal/frame.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.signal.frame import TRANSLATOR


def _sample(axis, frame_length, hop_length, x):
    return paddle.signal.frame(x, frame_length, hop_length, axis)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [-1, 0],
                "frame_length": [1, 4, 5],
                "hop_length": [1, 3, 6],
                "x": [Data(shape=[11]), Data(shape=[5, 9]), Data(shape=[8, 2, 7])],
            },
            dtypes=[
                (
                    ["x"],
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
