"""Generated from signal/overlap_add.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.signal.overlap_add import TRANSLATOR


def _sample(axis, hop_length, x):
    return paddle.signal.overlap_add(x, hop_length, axis)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [-1, 0],
                "hop_length": [1, 2, 3],
                "x": [Data(shape=[4, 5]), Data(shape=[3, 6, 4]), Data(shape=[5, 3, 4, 6])],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "large-integers",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [-1, 0],
                "hop_length": [2],
                "x": [Data(shape=[4, 3], dtype="i32", draw=[100000000, 200000000])],
            },
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
