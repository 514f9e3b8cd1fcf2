"""Generated from logic/greater_than.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.logic.greater_than import TRANSLATOR


def _sample(x, y):
    return paddle.greater_than(x, y)


def _legacy_axis(x, y):
    return legacy_op("greater_than", dict(Out="bool"), X=x, Y=y, axis=0)


def _legacy_axis_where(x, y):
    return len(x) != len(y)


def _complex(u, v, x, y):
    return paddle.greater_than(paddle.complex(x, u), paddle.complex(y, v))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw="repeating"),
                    Data(shape=[4], draw="repeating"),
                    Data(shape=[2, 3, 4], draw="repeating"),
                ],
                "y": [
                    Data(shape=[], draw="repeating"),
                    Data(shape=[4], draw="repeating"),
                    Data(shape=[3, 1], draw="repeating"),
                ],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {
                        "pir": ["f32", "f64", "f16", "bool", "u8", "i32", "i64"],
                        "legacy": ["f32", "f64", "f16", "bool", "u8", "i32", "i64"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "legacy-axis",
            calls={"legacy": _legacy_axis},
            where=_legacy_axis_where,
            vary={
                "x": [Data(shape=[4, 4], draw="repeating"), Data(shape=[4], draw="repeating")],
                "y": [Data(shape=[4, 4], draw="repeating"), Data(shape=[4], draw="repeating")],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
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
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(values=[16777217, 16777216, -2147483647], dtype="i64", draw="repeating")
                ],
                "y": [
                    Data(values=[16777216, 16777217, -2147483647], dtype="i64", draw="repeating")
                ],
            },
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={
                "u": [Data(values=[1.0, 0.0, 2.0, 2.0, 0.0, float("nan"), float("nan")])],
                "v": [Data(values=1.0)],
                "x": [Data(values=[1.0, 1.0, 1.0, 0.0, 2.0, 0.0, 2.0], draw="repeating")],
                "y": [Data(values=1.0, draw="repeating")],
            },
            dtypes=[(["u", "v", "x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
