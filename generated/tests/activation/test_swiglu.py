"""Generated from activation/swiglu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.activation.swiglu import TRANSLATOR


def _sample(x, y):
    return paddle._C_ops.swiglu(x, y)


def _sample_where(x, y):
    return x == y


def _halves(x):
    return paddle._C_ops.swiglu(x, None)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            where=_sample_where,
            vary={
                "x": [Data(shape=[6]), Data(shape=[2, 3, 4])],
                "y": [Data(shape=[6]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "halves",
            calls={"pir": _halves},
            vary={"x": [Data(shape=[2, 3, 8], dynamic=[0, 1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "legacy",
            vary={"x": [Data(values=[1.0, -2.0])], "y": [Data(values=[2.0, 3.0])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy swiglu",
            expect={"out": [1.4621172, -0.7152175]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
