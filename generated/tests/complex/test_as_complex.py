"""Generated from complex/as_complex.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.complex.as_complex import TRANSLATOR


def _sample(x):
    z = paddle.as_complex(x)
    return (paddle.real(z), paddle.imag(z))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[5, 2], dynamic=[0]), Data(shape=[3, 4, 2], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "one-number",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[2], dynamic=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
