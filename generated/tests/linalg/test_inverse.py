"""Generated from linalg/inverse.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.inverse import TRANSLATOR


def _sample(base, x):
    return paddle.linalg.inv(x + base.astype(x.dtype))


def _zeros_on_the_diagonal(x):
    return paddle.linalg.inv(x)


def _complex(base, x):
    return paddle.as_real(paddle.linalg.inv(paddle.complex(x + base.astype(x.dtype), x[::-1])))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "base": [Data(values=[[0, 12, 0], [0, 0, -12], [12, 0, 0]])],
                "x": [Data(shape=[3, 3]), Data(shape=[2, 3, 3]), Data(shape=[2, 1, 3, 3])],
            },
            dtypes=[(["base", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "zeros-on-the-diagonal",
            calls={"pir": _zeros_on_the_diagonal, "legacy": _zeros_on_the_diagonal},
            vary={"x": [Data(values=[[0.0, 2.0, 0.0], [0.0, 0.0, -4.0], [0.5, 0.0, 0.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-by-one",
            calls={"pir": _zeros_on_the_diagonal, "legacy": _zeros_on_the_diagonal},
            vary={"x": [Data(shape=[3, 1, 1], draw="nonzero")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={
                "base": [Data(values=[[0, 12, 0], [0, 0, -12], [12, 0, 0]])],
                "x": [Data(shape=[2, 3, 3])],
            },
            dtypes=[(["base", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
