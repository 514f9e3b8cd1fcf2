"""Generated from search/unique.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.search.unique import TRANSLATOR


def _sample(axis, dtype, return_counts, return_index, return_inverse, x):
    return paddle.unique(x, return_index, return_inverse, return_counts, axis, dtype)


def _repeated_slices(x):
    return paddle.unique(x, True, True, True, 2)


def _large(x):
    return paddle.unique(x, True, True, True)


def _nan(x):
    return paddle.unique(x)


def _unsorted(x):
    return legacy_op("unique", dict(Out="float32", Index="int32"), X=x, dtype=2)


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
                "x": [
                    Data(shape=[8], draw="repeating"),
                    Data(shape=[4, 3], draw="repeating"),
                    Data(shape=[2, 6, 2], draw="repeating"),
                ],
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
            "repeated-slices",
            calls={"pir": _repeated_slices, "legacy": _repeated_slices},
            vary={"x": [Data(shape=[2, 2, 14], dtype="i32", draw=[0, 1])]},
        ),
        testing.Group(
            "large",
            calls={"pir": _large, "legacy": _large},
            vary={"x": [Data(shape=[40], dtype="i64", draw="large")]},
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _large, "legacy": _large},
            vary={"x": [Data(shape=[], draw="repeating")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _large},
            vary={"x": [Data(shape=[0], draw="repeating")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "nan",
            calls={"pir": _nan},
            vary={
                "x": [
                    Data(
                        values=[2, float("nan"), float("inf"), 1, float("nan"), 2],
                        dtype="f32",
                        draw="repeating",
                    )
                ]
            },
        ),
        testing.Group(
            "unsorted",
            calls={"legacy": _unsorted},
            vary={"x": [Data(shape=[12], draw="repeating")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
