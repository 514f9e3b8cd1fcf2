"""Generated from search/kthvalue.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.search.kthvalue import TRANSLATOR


def _sample(axis, k, keepdim, x):
    return paddle.kthvalue(x, k, axis, keepdim)


def _ties(axis, k, x):
    value, place = paddle.kthvalue(x, k, axis)
    return (value, paddle.index_sample(x.transpose([1 - axis, axis]), place.reshape([-1, 1])))


def _tied_values(x):
    return paddle.kthvalue(x, 12)[0]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0, -1],
                "k": [1, 3],
                "keepdim": [False, True],
                "x": [Data(shape=[6], draw="distinct"), Data(shape=[3, 4, 5], draw="distinct")],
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
            vary={
                "axis": [-1],
                "k": [1],
                "keepdim": [False, True],
                "x": [Data(shape=[], draw="distinct")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "nan",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0],
                "k": [3],
                "keepdim": [False, True],
                "x": [
                    Data(values=[float("nan"), 1, float("inf"), 0], dtype="f32", draw="distinct")
                ],
            },
        ),
        testing.Group(
            "ties",
            calls={"pir": _ties},
            vary={"axis": [0, 1], "k": [1, 2, 12], "x": [Data(shape=[12, 41], draw="repeating")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "tied-values",
            calls={"pir": _tied_values, "legacy": _tied_values},
            vary={"x": [Data(shape=[3, 41], draw="repeating")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-rows",
            calls={"pir": _sample},
            vary={
                "axis": [1],
                "k": [1],
                "keepdim": [False, True],
                "x": [Data(shape=[0, 5], draw="distinct")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
