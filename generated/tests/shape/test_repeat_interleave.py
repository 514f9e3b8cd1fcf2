"""Generated from shape/repeat_interleave.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.repeat_interleave import TRANSLATOR


def _sample(axis, repeats, x):
    return paddle.repeat_interleave(x, repeats, axis)


def _by_counts(axis, counts, x):
    return paddle.repeat_interleave(x, counts, axis)


def _none_left(counts, x):
    return paddle.repeat_interleave(x, counts, 0)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0, 1, None],
                "repeats": [1, 3],
                "x": [Data(shape=[3, 4]), Data(shape=[3, 2, 4])],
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
            "from-the-end",
            calls={"pir": _sample},
            vary={"axis": [-1], "repeats": [2], "x": [Data(shape=[3, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "by-counts",
            calls={"pir": _by_counts, "legacy": _by_counts},
            vary={
                "axis": [0, -1],
                "counts": [
                    Data(values=[2, 0, 1, 3], dtype="i32"),
                    Data(values=[0, 0, 2, 0], dtype="i64"),
                ],
                "x": [Data(shape=[4, 2, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "none-left",
            calls={"pir": _none_left},
            vary={"counts": [Data(values=[0, 0, 0, 0], dtype="i64")], "x": [Data(shape=[4, 2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"axis": [0, 1], "repeats": [2], "x": [Data(shape=[0, 2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
