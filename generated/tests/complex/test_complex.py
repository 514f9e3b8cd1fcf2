"""Generated from complex/complex.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.complex.complex import TRANSLATOR


def _sample(imag, real):
    z = paddle.complex(real, imag)
    return (paddle.real(z), paddle.imag(z))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "imag": [Data(shape=[]), Data(shape=[4]), Data(shape=[3, 1])],
                "real": [Data(shape=[]), Data(shape=[4]), Data(shape=[2, 1, 4])],
            },
            dtypes=[(["imag", "real"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "same-shape",
            calls={"pir": _sample, "legacy": _sample},
            vary={"imag": [Data(shape=[2, 3])], "real": [Data(shape=[2, 3])]},
            dtypes=[(["imag", "real"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
