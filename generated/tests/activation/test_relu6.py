"""Generated from activation/relu6.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op
from paddle2ov_ops.activation.relu6 import TRANSLATOR


def _sample(x):
    return F.relu6(x)


def _special_sum(x):
    return F.relu6(x + 1 + x)


def _ignored_threshold(x):
    return legacy_op("relu6", "Out", X=x, threshold=2.0)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw=[-3, 9]),
                    Data(shape=[0, 3], draw=[-3, 9]),
                    Data(shape=[2, 3, 4], draw=[-3, 9]),
                ]
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[19], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "special-sum",
            calls={"pir": _special_sum, "legacy": _special_sum},
            vary={"x": [Data(shape=[19], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "old-threshold",
            vary={"x": [Data(values=[-1.0, 2.0, 5.0], draw=[-3, 9])], "threshold": [4.0]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            op="legacy relu6",
            expect={"out": [0.0, 2.0, 4.0]},
        ),
        testing.Group(
            "ignored-threshold",
            calls={"legacy": _ignored_threshold},
            vary={"x": [Data(shape=[12], draw=[-3, 9])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
