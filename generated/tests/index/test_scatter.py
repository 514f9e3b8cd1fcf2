"""Generated from index/scatter.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.index.scatter import TRANSLATOR


def _sample(index, overwrite, updates, x):
    return paddle.scatter(x, index, updates, overwrite)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "index": [Data(shape=[5], draw=[0, 2]), Data(shape=[5], dtype="i32", draw=[0, 2])],
                "overwrite": [False, True],
                "updates": [Data(shape=[5, 3])],
                "x": [Data(shape=[4, 3])],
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
            "column",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "index": [Data(shape=[5, 1], draw=[0, 2], dynamic=[0])],
                "overwrite": [False, True],
                "updates": [Data(shape=[5, 3])],
                "x": [Data(shape=[4, 3])],
            },
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["updates", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "vector",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "index": [Data(shape=[5], draw=[0, 2])],
                "overwrite": [False],
                "updates": [Data(shape=[5])],
                "x": [Data(shape=[4])],
            },
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["updates", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "zero-d-index",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "index": [Data(shape=[], draw=[0, 2])],
                "overwrite": [False, True],
                "updates": [Data(shape=[3])],
                "x": [Data(shape=[4, 3])],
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
                "index": [Data(shape=[5], draw=[-4, 3])],
                "overwrite": [False, True],
                "updates": [Data(shape=[5, 3])],
                "x": [Data(shape=[4, 3])],
            },
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["updates", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "surplus-updates",
            calls={"pir": _sample},
            vary={
                "index": [Data(shape=[2], draw=[0, 2])],
                "overwrite": [False, True],
                "updates": [Data(shape=[5, 3])],
                "x": [Data(shape=[4, 3])],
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
                "index": [Data(shape=[0], draw=[0, 2])],
                "overwrite": [False, True],
                "updates": [Data(shape=[0, 3])],
                "x": [Data(shape=[4, 3])],
            },
            dtypes=[
                (["index"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["updates", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
