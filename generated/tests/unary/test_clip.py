"""Generated from unary/clip.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.clip import TRANSLATOR


def _sample(high, low, x):
    return paddle.clip(x, low, high)


def _open_above(x):
    return paddle.clip(x, min=-1)


def _open_below(x):
    return paddle.clip(x, max=2)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "high": [0.25, 2.0],
                "low": [-1.5, 0.25],
                "x": [Data(shape=[]), Data(shape=[0, 2]), Data(shape=[3, 8])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            fed={"high": ["tensor"], "low": ["tensor", "one"]},
            thorough=True,
        ),
        testing.Group(
            "open-above",
            calls={"pir": _open_above, "legacy": _open_above},
            vary={"x": [Data(shape=[12])]},
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
        ),
        testing.Group(
            "open-below",
            calls={"pir": _open_below, "legacy": _open_below},
            vary={"x": [Data(shape=[12])]},
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
        ),
        testing.Group(
            "infinite",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "high": [float("inf")],
                "low": [float("-inf")],
                "x": [Data(values=[float("-inf"), -3e38, 1.0, float("inf")])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"high": ["tensor"], "low": ["tensor", "one"]},
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={"high": [0.25], "low": [-1.5], "x": [Data(shape=[19], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"high": ["tensor"], "low": ["tensor", "one"]},
        ),
        testing.Group(
            "integers",
            calls={"pir": _sample, "legacy": _sample},
            vary={"high": [4], "low": [-3], "x": [Data(shape=[12])]},
            dtypes=[(["x"], {"pir": ["i32", "i64"], "legacy": ["i32", "i64"]})],
            fed={"high": ["tensor"], "low": ["tensor", "one"]},
        ),
        testing.Group(
            "large-integers",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "high": [1610612736],
                "low": [-1073741824],
                "x": [Data(shape=[24], dtype="i32", draw="large")],
            },
            fed={"high": ["tensor"], "low": ["tensor", "one"]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
