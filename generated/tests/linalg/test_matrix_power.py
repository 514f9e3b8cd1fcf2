"""Generated from linalg/matrix_power.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.matrix_power import TRANSLATOR


def _sample(base, n, x):
    return paddle.linalg.matrix_power(x + base.astype(x.dtype), n)


def _complex(x):
    return paddle.as_real(paddle.linalg.matrix_power(paddle.complex(x, x + 1), 3))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "base": [Data(values=[[0, 1, 0], [0, 0, -1], [1, 0, 0]], dynamic=[])],
                "n": [0, 1, 2, 6, 11, -1, -3],
                "x": [
                    Data(shape=[3, 3], draw=[-0.2, 0.2], dynamic=[]),
                    Data(shape=[2, 3, 3], draw=[-0.2, 0.2], dynamic=[]),
                ],
            },
            dtypes=[(["base", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "any-size",
            calls={"legacy": _sample},
            vary={
                "base": [Data(values=[[0, 1, 0], [0, 0, -1], [1, 0, 0]], dynamic=[0, 1])],
                "n": [0],
                "x": [Data(shape=[2, 3, 3], draw=[-0.2, 0.2], dynamic=[0, 1, 2])],
            },
            dtypes=[(["base", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={"x": [Data(shape=[3, 3], draw=[-0.2, 0.2], dynamic=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
