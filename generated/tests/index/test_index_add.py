"""Generated from index/index_add.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.index.index_add import TRANSLATOR


def _sample(add_value, axis, index, x):
    return paddle.index_add(x, index, axis, add_value)


def _sample_where(add_value, axis):
    return add_value[axis] == 5


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "add_value": [Data(shape=[5, 4]), Data(shape=[3, 5])],
                "axis": [0, 1, -1],
                "index": [Data(shape=[5], draw=[0, 2]), Data(shape=[5], dtype="i32", draw=[0, 2])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[
                (
                    ["add_value", "x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                ),
                (["index"], {"pir": ["i64", "i32"], "legacy": ["i64", "i32"]}),
            ],
            thorough=True,
        ),
        testing.Group(
            "negative",
            calls={"pir": _sample},
            vary={
                "add_value": [Data(shape=[5, 4])],
                "axis": [0],
                "index": [Data(shape=[5], draw=[-3, 2])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["add_value", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "vector",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "add_value": [Data(shape=[5])],
                "axis": [0],
                "index": [Data(shape=[5], draw=[0, 2])],
                "x": [Data(shape=[3])],
            },
            dtypes=[
                (["add_value", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={
                "add_value": [Data(shape=[0, 4])],
                "axis": [0],
                "index": [Data(shape=[0], draw=[0, 2])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["add_value", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
