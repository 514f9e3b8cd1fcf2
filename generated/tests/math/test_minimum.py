"""Generated from math/minimum.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.math.minimum import TRANSLATOR


def _sample(x, y):
    return paddle.minimum(x, y)


def _legacy_axis(x, y):
    return legacy_op("elementwise_min", "Out", X=x, Y=y, axis=1)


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
                "x": [Data(shape=[2, 3, 4, 5]), Data(shape=[3])],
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
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[9], draw="large")], "y": [Data(shape=[9], draw="large")]},
            dtypes=[(["x", "y"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
        testing.Group(
            "nan-in-3-0",
            vary={"x": [Data(values=[float("nan"), 2.0])], "y": [Data(values=[1.0, 1.0])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            expect={"out": [1, 1]},
        ),
        testing.Group(
            "nan-in-a-late-legacy-file",
            vary={"x": [Data(values=[float("nan"), 2.0])], "y": [Data(values=[1.0, 1.0])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.1",
            op="legacy elementwise_min",
            expect={"out": [float("nan"), 1]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
