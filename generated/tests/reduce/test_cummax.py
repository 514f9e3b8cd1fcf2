"""Generated from reduce/cummax.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.reduce.cummax import TRANSLATOR


def _sample(axis, dtype, x):
    return paddle.cummax(x, axis, dtype)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0, -1, None],
                "dtype": ["int32", "int64"],
                "x": [
                    Data(shape=[17], draw="halves"),
                    Data(shape=[1, 3], draw="halves"),
                    Data(shape=[2, 3, 4], draw="halves"),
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
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [0], "dtype": ["int32"], "x": [Data(shape=[], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "ties",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [0], "dtype": ["int32"], "x": [Data(shape=[12], draw="repeating")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0],
                "dtype": ["int32"],
                "x": [Data(shape=[12], draw=[2147483600, 2147483647])],
            },
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0],
                "dtype": ["int32"],
                "x": [
                    Data(
                        values=[
                            1.0,
                            float("-inf"),
                            float("inf"),
                            float("inf"),
                            float("-inf"),
                            float("nan"),
                            0.0,
                            float("nan"),
                            2.0,
                        ],
                        draw="halves",
                    )
                ],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
