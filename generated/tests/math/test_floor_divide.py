"""Generated from math/floor_divide.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.math.floor_divide import TRANSLATOR


def _sample(x, y):
    return paddle.floor_divide(x, y)


def _legacy_axis(x, y):
    return legacy_op("elementwise_floordiv", "Out", X=x, Y=y, axis=1)


def _legacy_axis_where(x, y):
    return len(x) != len(y) and 4 in (len(x), len(y))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(shape=[]), Data(shape=[4]), Data(shape=[2, 3, 4])],
                "y": [
                    Data(shape=[], draw="nonzero"),
                    Data(shape=[4], draw="nonzero"),
                    Data(shape=[3, 1], draw="nonzero"),
                ],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {
                        "pir": ["f32", "f64", "f16", "u8", "i8", "i32", "i64"],
                        "legacy": ["f32", "f64", "f16", "i32", "i64"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "too-large",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(values=[3e30])], "y": [Data(values=[7e-06], draw="nonzero")]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="1e34 or more",
        ),
        testing.Group(
            "huge-divisor",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(values=[3e36, 2.5])], "y": [Data(values=[3e38], draw="nonzero")]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "legacy-axis",
            calls={"legacy": _legacy_axis},
            where=_legacy_axis_where,
            vary={
                "x": [Data(shape=[2, 3, 4, 5]), Data(shape=[3])],
                "y": [Data(shape=[2, 3, 4, 5], draw="nonzero"), Data(shape=[3, 4], draw="nonzero")],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(shape=[64], draw="large")],
                "y": [Data(shape=[64], draw="nonzero"), Data(shape=[64], draw="large")],
            },
            dtypes=[(["x", "y"], {"pir": ["i32", "i64"], "legacy": ["i32", "i64"]})],
            thorough=True,
        ),
        testing.Group(
            "at-the-limits",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(
                        values=[[2147483647], [-2147483647], [16777217], [2147483646], [0]],
                        dtype="i64",
                    )
                ],
                "y": [
                    Data(
                        values=[1, -1, 10, 16777216, 2147483647, -2147483647, 1073741824],
                        dtype="i64",
                        draw="nonzero",
                    )
                ],
            },
        ),
        testing.Group(
            "inexact-divisors",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(
                        values=[
                            [1.0],
                            [-1.0],
                            [6.0],
                            [0.0],
                            [10000000000.0],
                            [-12345.678],
                            [300000000000000.0],
                        ]
                    )
                ],
                "y": [Data(values=[0.1, -0.1, 3.0, -0.7, 1e20], draw="nonzero")],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "constant-divisor",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(values=[1.0, 41.0, 82.0, -123.0])],
                "y": [Data(values=[[0.1], [41.0]], draw="nonzero", weight=True)],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(shape=[8, 1], draw="special")],
                "y": [Data(shape=[8], draw="special")],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "truncating-release",
            vary={
                "x": [Data(values=[7, -7, -6], dtype="i64")],
                "y": [Data(values=[2, 2, 2], dtype="i64", draw="nonzero")],
            },
            release="2.3",
            expect={"out": [3, -3, -3]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
