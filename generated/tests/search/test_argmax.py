"""Generated from search/argmax.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.search.argmax import TRANSLATOR


def _sample(axis, dtype, keepdims, x):
    return paddle.argmax(x, axis, keepdims, dtype)


def _sample_where(axis, x):
    return axis is None or axis < len(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "axis": [0, -1, 1, None],
                "dtype": ["int32", "int64"],
                "keepdims": [False, True],
                "x": [Data(shape=[7], draw="repeating"), Data(shape=[3, 4, 5], draw="repeating")],
            },
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "i16", "u8"],
                        "legacy": ["f32", "f64", "i32", "i64", "i16", "u8"],
                    },
                )
            ],
            fed={"axis": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [None],
                "dtype": ["int32"],
                "keepdims": [False, True],
                "x": [Data(shape=[], draw="repeating")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [1],
                "dtype": ["int32"],
                "keepdims": [False, True],
                "x": [Data(shape=[9, 4], draw="special")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"axis": ["tensor"]},
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0],
                "dtype": ["int32"],
                "keepdims": [False, True],
                "x": [
                    Data(values=[2000000001, 2000000002, 2000000000], dtype="i64", draw="repeating")
                ],
            },
            fed={"axis": ["tensor"]},
        ),
        testing.Group(
            "long-ties",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [1],
                "dtype": ["int32"],
                "keepdims": [False, True],
                "x": [Data(shape=[2, 70, 19], draw="repeating")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"axis": ["tensor"]},
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[6, 7, 5], dtype="i32", draw="repeating")]},
            release="2.4",
            attrs={"axis": 0},
            expect={"out": [1]},
        ),
        testing.Group(
            "empty",
            vary={"x": [Data(shape=[0, 2], draw="repeating", dynamic=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy arg_max",
            attrs={"axis": 0},
            expect={"out": [0, 0]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
