"""Generated from index/scatter_nd_add.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.index.scatter_nd_add import TRANSLATOR


def _sample(index, updates, x):
    return paddle.scatter_nd_add(x, index, updates)


def _sample_where(index, updates):
    return len(updates) + index[1] == 3


def _depth_from_the_ranks(rows, updates, x):
    pairs = rows[:, :2]
    pairs.desc.set_shape([4, 2])
    return paddle.scatter_nd_add(x, pairs, updates)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "index": [
                    Data(shape=[7, 1], draw=[0, 2], dynamic=[0]),
                    Data(shape=[7, 2], dtype="i32", draw=[0, 2], dynamic=[0]),
                ],
                "updates": [Data(shape=[7, 4]), Data(shape=[7])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["index"], {"pir": ["i64", "i32"], "legacy": ["i64", "i32"]}),
                (
                    ["updates", "x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                ),
            ],
            thorough=True,
        ),
        testing.Group(
            "grid",
            calls={"pir": _sample},
            vary={
                "index": [Data(shape=[2, 3, 2], draw=[0, 2], dynamic=[0])],
                "updates": [Data(shape=[2, 3])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["updates", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "negative",
            calls={"pir": _sample},
            vary={
                "index": [Data(shape=[7, 1], draw=[-3, 2], dynamic=[0])],
                "updates": [Data(shape=[7, 4])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["updates", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "one-element",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "index": [Data(shape=[2], draw=[0, 2], dynamic=[])],
                "updates": [Data(shape=[])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["updates", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "no-coordinates",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "index": [Data(shape=[2, 0], draw=[0, 2], dynamic=[0])],
                "updates": [Data(shape=[2, 3, 4])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["updates", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={
                "index": [Data(shape=[0, 1], draw=[0, 2], dynamic=[0])],
                "updates": [Data(shape=[0, 4])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["updates", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "depth-from-the-ranks",
            calls={"legacy": _depth_from_the_ranks},
            vary={
                "rows": [Data(shape=[4, 3], dtype="i64", draw=[0, 2])],
                "updates": [Data(shape=[4], dynamic=[])],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[(["updates", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
