"""Generated from search/topk.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.search.topk import TRANSLATOR


def _sample(axis, k, largest, x):
    return paddle.topk(x, k, axis, largest)


def _ties_at_the_cut(x):
    return [
        paddle.sort(paddle.topk(x, k, 1, largest)[1], 1) for k, largest in [(2, True), (23, False)]
    ]


def _ties_with_fed_k(k, x):
    return paddle.sort(paddle.topk(x, k, 0, False)[1], 0)


def _ties_in_short_rows(x):
    return paddle.topk(x, 2)


def _ties_among_special_values(x):
    return paddle.sort(paddle.topk(x, 3)[1])


def _ties_of_large_integers(x):
    return paddle.sort(paddle.topk(x + 2000000000, 9)[1])


def _ties_at_the_border_of_the_heap(x):
    return [paddle.sort(paddle.topk(x[:, :n] * 0, 2)[1]) for n in [128, 129]]


def _values_only(x):
    return paddle.topk(x, 7)[0]


def _indices_only(x):
    return paddle.topk(x, 2)[1]


def _none_of_none(n, x):
    return paddle.topk(x, n)


def _first_version(x):
    return legacy_op("top_k", dict(Out="float32", Indices="int64"), X=x, k=2)


def _first_version_with_ties(x):
    return paddle.sort(legacy_op("top_k", dict(Out="float32", Indices="int64"), X=x, k=2)[1])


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
            "first-of-ties",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [1],
                "k": [1],
                "largest": [True],
                "x": [Data(shape=[3, 70], draw="repeating")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "ties-at-the-cut",
            calls={"pir": _ties_at_the_cut, "legacy": _ties_at_the_cut},
            vary={"x": [Data(shape=[12, 41], draw="repeating")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "ties-with-fed-k",
            calls={"pir": _ties_with_fed_k, "legacy": _ties_with_fed_k},
            vary={"k": [7], "x": [Data(shape=[19, 3, 4], draw="repeating")]},
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
            fed={"k": ["tensor"]},
        ),
        testing.Group(
            "ties-in-short-rows",
            calls={"pir": _ties_in_short_rows, "legacy": _ties_in_short_rows},
            vary={
                "x": [
                    Data(
                        values=[[1, 1, 2], [2, 1, 1], [1, 1, 1], [1, 2, 3]],
                        dtype="i32",
                        draw="distinct",
                    )
                ]
            },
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
            "ties-at-the-border-of-the-heap",
            calls={
                "pir": _ties_at_the_border_of_the_heap,
                "legacy": _ties_at_the_border_of_the_heap,
            },
            vary={"x": [Data(shape=[1, 129], draw="distinct")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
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
        testing.Group(
            "first-version-with-ties",
            calls={"legacy": _first_version_with_ties},
            vary={"x": [Data(values=[[1, 1, 1, 1, 1, 1, 1]], dtype="f32", draw="distinct")]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
