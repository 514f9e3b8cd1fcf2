"""Generated from math/elementwise_pow.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.math.elementwise_pow import TRANSLATOR


def _sample(x, y):
    return paddle.pow(x, y)


def _legacy_axis(x, y):
    return legacy_op("elementwise_pow", "Out", X=x, Y=y, axis=1)


def _legacy_axis_where(x, y):
    return len(x) != len(y) and 4 in (len(x), len(y))


def _complex(x, y):
    a, b = (paddle.complex(x, 1 - x), paddle.complex(2 * y, y + 1))
    return paddle.as_real(paddle.pow(a, b))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw="positive"),
                    Data(shape=[4], draw="positive"),
                    Data(shape=[2, 3, 4], draw="positive"),
                ],
                "y": [Data(shape=[]), Data(shape=[4]), Data(shape=[3, 1])],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "legacy-axis",
            calls={"legacy": _legacy_axis},
            where=_legacy_axis_where,
            vary={
                "x": [Data(shape=[2, 3, 4, 5], draw="positive"), Data(shape=[3], draw="positive")],
                "y": [Data(shape=[2, 3, 4, 5]), Data(shape=[3, 4])],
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
            "negative-bases",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(values=[[-2.0], [-0.5]], draw="positive")],
                "y": [Data(values=[3.0, -2.0, 0.0, 0.5])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "integer-edges",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(
                        values=[3, -7, 2, 0, 0, -1, -1, 1, -1, -2, 0], dtype="i64", draw="positive"
                    )
                ],
                "y": [Data(values=[19, 11, 30, 0, 32, 33, 64, -2, -3, -1, 33], dtype="i64")],
            },
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={"x": [Data(shape=[2, 3], draw="positive")], "y": [Data(shape=[3])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
