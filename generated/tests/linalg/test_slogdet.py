"""Generated from linalg/slogdet.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.slogdet import TRANSLATOR


def _sample(base, x):
    return paddle.linalg.slogdet(x + base.astype(x.dtype))


def _singular(x):
    return paddle.linalg.slogdet(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "base": [
                    Data(values=[[0, 12, 0], [0, 0, -12], [12, 0, 0]]),
                    Data(values=[[0, 12, 0], [-12, 0, 0], [0, 0, 12]]),
                ],
                "x": [Data(shape=[3, 3]), Data(shape=[4, 3, 3]), Data(shape=[2, 1, 3, 3])],
            },
            dtypes=[(["base", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "singular",
            calls={"pir": _singular, "legacy": _singular},
            vary={"x": [Data(values=[[1.0, 2.0], [2.0, 4.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
