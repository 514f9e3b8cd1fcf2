"""Generated from norm/lrn.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.norm.lrn import TRANSLATOR


def _sample(alpha, beta, data_format, k, n, x):
    return legacy_op(
        "lrn", "Out MidOut", X=x, n=n, k=k, alpha=alpha, beta=beta, data_format=data_format
    )[0]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "alpha": [0.3],
                "beta": [0.75, 0.4],
                "data_format": ["NCHW", "NHWC", "AnyLayout"],
                "k": [1.0, 1.5],
                "n": [1, 3, 5],
                "x": [Data(shape=[2, 7, 3, 4]), Data(shape=[1, 16, 2, 8])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "translated",
            vary={"x": [Data(values=[[[[3]], [[4]]]], dtype="f32")]},
            release="3.0",
            attrs={"n": 3, "k": 0.0, "alpha": 1.0, "beta": 0.5},
            expect={"out": [[[[0.6]], [[0.8]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
