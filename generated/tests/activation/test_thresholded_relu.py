"""Generated from activation/thresholded_relu.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.activation.thresholded_relu import TRANSLATOR


def _sample(threshold, x):
    return F.thresholded_relu(x, threshold)


def _value(x):
    return F.thresholded_relu(x, 0.5, -7.0)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "threshold": [1.0, -0.5],
                "x": [
                    Data(shape=[], draw="halves"),
                    Data(shape=[0, 3], draw="halves"),
                    Data(shape=[2, 3, 4], draw="halves"),
                ],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "on-the-threshold",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "threshold": [1.0],
                "x": [
                    Data(
                        values=[0.5, 1.0, 1.5, float("nan"), float("inf"), float("-inf")],
                        draw="halves",
                    )
                ],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "value",
            calls={"pir": _value},
            vary={"x": [Data(shape=[12], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
