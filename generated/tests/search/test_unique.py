"""Generated from search/unique.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.search.unique import TRANSLATOR


def _sample(axis, dtype, return_counts, return_index, return_inverse, x):
    return paddle.unique(x, return_index, return_inverse, return_counts, axis, dtype)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [None, 0, -1],
                "dtype": ["int32", "int64"],
                "return_counts": [False, True],
                "return_index": [False, True],
                "return_inverse": [False, True],
                "x": [Data(shape=[8], draw="repeating"), Data(shape=[4, 3], draw="repeating")],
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
