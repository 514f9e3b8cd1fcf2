"""Generated from search/topk.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.search.topk import TRANSLATOR


def _sample(axis, k, largest, x):
    return paddle.topk(x, k, axis, largest)


def _first_version(x):
    return legacy_op("top_k", dict(Out="float32", Indices="int64"), X=x, k=2)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0, -1],
                "k": [1, 3],
                "largest": [False, True],
                "x": [Data(shape=[6], draw="distinct"), Data(shape=[3, 4, 5], draw="distinct")],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            fed={"k": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [-1],
                "k": [1],
                "largest": [False, True],
                "x": [Data(shape=[], draw="distinct")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "first-version",
            calls={"legacy": _first_version},
            vary={"x": [Data(shape=[3, 5], draw="distinct")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
