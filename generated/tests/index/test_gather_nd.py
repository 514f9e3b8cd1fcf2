"""Generated from index/gather_nd.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.index.gather_nd import TRANSLATOR


def _sample(index, x):
    return paddle.gather_nd(x, index)


def _depth_from_the_record(rows, x):
    pairs = rows[:, :2]
    pairs.desc.set_shape([4, 2])
    return paddle.gather_nd(x, pairs)


def _depth_from_a_zero_d_record(row, x):
    place = row[:3]
    place.desc.set_shape([3])
    return paddle.gather_nd(x, place)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "index": [
                    Data(shape=[3], draw=[0, 2], dynamic=[]),
                    Data(shape=[1], draw=[0, 2], dynamic=[]),
                    Data(shape=[4, 2], draw=[0, 2], dynamic=[]),
                    Data(shape=[2, 4, 3], dtype="i32", draw=[0, 2], dynamic=[]),
                ],
                "x": [Data(shape=[3, 4, 5])],
            },
            dtypes=[
                (["index"], {"pir": ["i64", "i32"], "legacy": ["i64", "i32"]}),
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool", "u8", "i8", "i16"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool", "i16"],
                    },
                ),
            ],
            thorough=True,
        ),
        testing.Group(
            "negative",
            calls={"pir": _sample},
            vary={
                "index": [Data(shape=[6, 3], draw=[-3, 2], dynamic=[])],
                "x": [Data(shape=[3, 4, 5])],
            },
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "index": [Data(shape=[0, 2], draw=[0, 2], dynamic=[0])],
                "x": [Data(shape=[3, 4, 5])],
            },
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "no-coordinates",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "index": [Data(shape=[2, 0], draw=[0, 2], dynamic=[])],
                "x": [Data(shape=[3, 4, 5])],
            },
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "depth-from-the-record",
            calls={"legacy": _depth_from_the_record},
            vary={
                "rows": [Data(shape=[4, 3], dtype="i64", draw=[0, 2])],
                "x": [Data(shape=[3, 4, 5])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "depth-from-a-zero-d-record",
            calls={"legacy": _depth_from_a_zero_d_record},
            vary={"row": [Data(shape=[4], dtype="i64", draw=[0, 2])], "x": [Data(shape=[3, 4, 5])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-element",
            vary={
                "x": [Data(values=[[1, 2], [3, 4]], dtype="i32")],
                "index": [Data(values=[1, 0], dtype="i64", draw=[0, 2], dynamic=[])],
            },
            release="2.4",
            expect={"out": [3]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
