"""Generated from linalg/cholesky.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.cholesky import TRANSLATOR


def _sample(base, upper, x):
    return paddle.linalg.cholesky(x + base.astype(x.dtype), upper)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "base": [Data(values=[[12, 0, 0], [0, 10, 0], [0, 0, 15]])],
                "upper": [False, True],
                "x": [Data(shape=[3, 3]), Data(shape=[2, 3, 3]), Data(shape=[2, 1, 3, 3])],
            },
            dtypes=[(["base", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "one-by-one",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "base": [Data(values=[[4]])],
                "upper": [False, True],
                "x": [Data(shape=[2, 1, 1])],
            },
            dtypes=[(["base", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
