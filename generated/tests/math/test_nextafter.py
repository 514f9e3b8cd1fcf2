"""Generated from math/nextafter.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.math.nextafter import TRANSLATOR


def _sample(x, y):
    return (paddle.nextafter(x, y) - x) * 2.0**24


def _sample_where(x, y):
    return x == y


def _tiny(factor, x, y):
    return (paddle.nextafter(x, y) - x) * factor * factor


def _special(x, y):
    return paddle.nextafter(x, y)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "x": [Data(shape=[]), Data(shape=[4]), Data(shape=[2, 3, 4])],
                "y": [Data(shape=[]), Data(shape=[4]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "powers-of-two",
            calls={"pir": _sample},
            vary={
                "x": [Data(values=[[1.0], [-2.0], [1.9999999], [1.0000001], [3e20]])],
                "y": [Data(values=[float("inf"), float("-inf"), 1.0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "tiny",
            calls={"pir": _tiny},
            vary={
                "factor": [Data(values=1e23)],
                "x": [
                    Data(
                        values=[
                            [0.0],
                            [1e-45],
                            [-1e-40],
                            [1.1754944e-38],
                            [2.3509887e-38],
                            [1e-35],
                            [1e-25],
                        ]
                    )
                ],
                "y": [Data(values=[1.0, -1.0])],
            },
            dtypes=[(["factor", "x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _special},
            vary={
                "x": [Data(shape=[8, 1], draw="special")],
                "y": [Data(shape=[8], draw="special")],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "f64",
            calls={"pir": _special, "legacy": _special},
            vary={"x": [Data(shape=[])], "y": [Data(shape=[])]},
            dtypes=[(["x", "y"], {"pir": ["f64"], "legacy": ["f64"]})],
            refused="takes f32",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
