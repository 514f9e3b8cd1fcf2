"""Generated from index/gather.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.index.gather import TRANSLATOR


def _sample(axis, index, x):
    return paddle.gather(x, index, axis)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0, 1],
                "index": [
                    Data(shape=[], draw=[0, 2]),
                    Data(shape=[5], draw=[0, 2]),
                    Data(shape=[2], dtype="i32", draw=[0, 2]),
                ],
                "x": [Data(shape=[3, 4]), Data(shape=[3, 4, 5])],
            },
            dtypes=[
                (["index"], {"pir": ["i64", "i32"], "legacy": ["i64", "i32"]}),
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool", "u8", "i8", "i16"],
                        "legacy": ["f32", "f64", "i32", "i64", "u8"],
                    },
                ),
            ],
            fed={"axis": ["one"]},
            thorough=True,
        ),
        testing.Group(
            "from-the-back",
            calls={"pir": _sample},
            vary={"axis": [-1], "index": [Data(shape=[5], draw=[0, 2])], "x": [Data(shape=[3, 4])]},
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
            fed={"axis": ["one"]},
        ),
        testing.Group(
            "zero-d-from-the-back",
            calls={"pir": _sample},
            vary={"axis": [-2], "index": [Data(shape=[], draw=[0, 2])], "x": [Data(shape=[3, 4])]},
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
            fed={"axis": ["one"]},
        ),
        testing.Group(
            "column",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0],
                "index": [Data(shape=[4, 1], draw=[0, 2], dynamic=[0])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
            fed={"axis": ["one"]},
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [0], "index": [Data(shape=[0], draw=[0, 2])], "x": [Data(shape=[3, 4])]},
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
            fed={"axis": ["one"]},
        ),
        testing.Group(
            "negative",
            calls={"pir": _sample},
            vary={
                "axis": [0],
                "index": [Data(values=[-1, 0, -3], dtype="i64", draw=[0, 2])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"axis": ["one"]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
