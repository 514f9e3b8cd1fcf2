"""Generated from activation/hardshrink.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.activation.hardshrink import TRANSLATOR


def _sample(threshold, x):
    return F.hardshrink(x, threshold)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "threshold": [0.5, 2.0],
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
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={"threshold": [0.5], "x": [Data(shape=[16], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "pir-3-1",
            vary={"x": [Data(values=[-0.5, 0.5, 0.75], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.1",
            op="pir hardshrink",
            expect={"out": [0.0, 0.0, 0.75]},
        ),
        testing.Group(
            "legacy-3-2",
            vary={"x": [Data(values=[-0.5, 0.5, 0.25], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.2",
            op="legacy hard_shrink",
            expect={"out": [-0.5, 0.5, 0.0]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
