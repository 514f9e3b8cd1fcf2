"""Generated from unary/has_inf.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.unary.has_inf import TRANSLATOR


def _sample(x):
    return legacy_op("isinf", dict(Out="bool"), X=x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={"x": [Data(shape=[]), Data(shape=[5]), Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "not-a-number",
            calls={"legacy": _sample},
            vary={"x": [Data(values=[[1.0, float("nan")], [0.0, 2.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "infinite",
            calls={"legacy": _sample},
            vary={"x": [Data(values=[[1.0, float("-inf")], [0.0, 2.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
