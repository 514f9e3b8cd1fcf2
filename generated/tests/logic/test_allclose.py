"""Generated from logic/allclose.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.logic.allclose import TRANSLATOR


def _sample(atol, equal_nan, rtol, x, y):
    return paddle.allclose(x, y, rtol, atol, equal_nan)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "atol": [0.5, 2.0],
                "equal_nan": [False, True],
                "rtol": [0.0, 0.16],
                "x": [Data(values=[1.0, 8.0]), Data(values=[1.0, float("nan")])],
                "y": [Data(values=[1.5, 10.0]), Data(values=[1.0, float("nan")])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "relative-to-the-second",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "atol": [0.5],
                "equal_nan": [False, True],
                "rtol": [0.16],
                "x": [Data(values=[1.0, 8.0])],
                "y": [Data(values=[1.5, 10.0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "equal-nan",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "atol": [0.5],
                "equal_nan": [False, True],
                "rtol": [0.0],
                "x": [Data(values=float("nan"))],
                "y": [Data(values=float("nan"))],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "integers",
            calls={"pir": _sample},
            vary={
                "atol": [0.5],
                "equal_nan": [False, True],
                "rtol": [0.08, 0.09],
                "x": [Data(values=[100, 5], dtype="i64")],
                "y": [Data(values=[110, 5], dtype="i64")],
            },
            thorough=True,
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={
                "atol": [0.5],
                "equal_nan": [False, True],
                "rtol": [0.0],
                "x": [Data(shape=[2, 0])],
                "y": [Data(shape=[2, 0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[1.0])], "y": [Data(values=[2.0])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            expect={"out": [False]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
