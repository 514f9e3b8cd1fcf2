"""Generated from complex/conj.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.complex.conj import TRANSLATOR


def _sample(x):
    return paddle.as_real(paddle.conj(paddle.complex(x[0], x[1])))


def _real(x):
    return paddle.conj(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[2]), Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "real",
            calls={"pir": _real, "legacy": _real},
            vary={"x": [Data(shape=[2])]},
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
