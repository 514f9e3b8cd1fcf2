"""Generated from math/atan2.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.math.atan2 import TRANSLATOR


def _sample(x, y):
    return paddle.atan2(x, y)


def _sample_where(x, y):
    return x == y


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
            dtypes=[
                (
                    ["x", "y"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "special",
            calls={"pir": _sample},
            vary={
                "x": [Data(shape=[8, 1], draw="special", dynamic=[])],
                "y": [Data(shape=[8], draw="special", dynamic=[])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "diagonals",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(values=[1.0, -1.0, 2.5, -2.5])],
                "y": [Data(values=[1.0, -1.0, -2.5, 2.5])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "signed-zeros",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(values=[0.0, -0.0, 0.0, -0.0, -0.0, 1.0])],
                "y": [Data(values=[0.0, 0.0, -0.0, -0.0, -1.0, -0.0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "transposed-sizes",
            calls={"legacy": _sample},
            vary={"x": [Data(shape=[2, 3])], "y": [Data(shape=[3, 2])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "too-few",
            calls={"legacy": _sample},
            vary={"x": [Data(shape=[2, 3])], "y": [Data(shape=[2, 1])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="too few elements",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
