"""Generated from search/topk.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.search.topk import TRANSLATOR


def _sample(axis, k, largest, x):
    return paddle.topk(x, k, axis, largest)


def _ties(axis, k, largest, x):
    values, places = paddle.topk(x, k, axis, largest)
    rows = places.transpose([1 - axis, axis])
    taken = paddle.index_sample(x.transpose([1 - axis, axis]), rows)
    return (values, taken, paddle.sort(rows)[:, 1:] == paddle.sort(rows)[:, :-1])


def _ties_among_special_values(x):
    return paddle.take_along_axis(x, paddle.topk(x, 3)[1], 1)


def _ties_of_large_integers(x):
    return paddle.take_along_axis(x, paddle.topk(x + 2000000000, 9)[1], 1)


def _values_only(x):
    return paddle.topk(x, 7)[0]


def _indices_only(x):
    return paddle.topk(x, 2)[1]


def _none_of_none(n, x):
    return paddle.topk(x, n)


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
            "empty-axis",
            calls={"pir": _sample},
            vary={
                "axis": [-1],
                "k": [2],
                "largest": [False, True],
                "x": [Data(shape=[3, 0], draw="distinct")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="its axis is empty",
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
            "many",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [1],
                "k": [20],
                "largest": [True],
                "x": [Data(shape=[2, 50], draw="large")],
            },
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
            fed={"k": ["tensor"]},
        ),
        testing.Group(
            "ties",
            calls={"pir": _ties, "legacy": _ties},
            vary={
                "axis": [0, 1],
                "k": [2, 18],
                "largest": [True, False],
                "x": [Data(shape=[19, 41], draw="repeating")],
            },
            dtypes=[(["x"], {"pir": ["f32", "i64"], "legacy": ["f32", "i64"]})],
            fed={"k": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "ties-among-special-values",
            calls={"pir": _ties_among_special_values, "legacy": _ties_among_special_values},
            vary={"x": [Data(shape=[8, 30], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "ties-of-large-integers",
            calls={"pir": _ties_of_large_integers, "legacy": _ties_of_large_integers},
            vary={"x": [Data(shape=[6, 20], draw="repeating")]},
            dtypes=[(["x"], {"pir": ["i32"], "legacy": ["i32"]})],
        ),
        testing.Group(
            "values-only",
            calls={"pir": _values_only, "legacy": _values_only},
            vary={"x": [Data(shape=[4, 9], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "indices-only",
            calls={"pir": _indices_only, "legacy": _indices_only},
            vary={"x": [Data(shape=[6], draw="distinct")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "nan-above-infinity",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0],
                "k": [5],
                "largest": [False],
                "x": [
                    Data(
                        values=[1, float("inf"), float("nan"), float("-inf"), 3],
                        dtype="f32",
                        draw="distinct",
                    )
                ],
            },
            fed={"k": ["tensor"]},
        ),
        testing.Group(
            "none-of-none",
            calls={"pir": _none_of_none},
            vary={"n": [Data(values=0, dtype="i32")], "x": [Data(shape=[0], draw="distinct")]},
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
