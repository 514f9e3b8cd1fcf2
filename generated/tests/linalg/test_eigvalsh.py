"""Generated from linalg/eigvalsh.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.eigvalsh import TRANSLATOR


def _sample(uplo, x):
    return paddle.linalg.eigvalsh(x, uplo)


def _hermitian(x):
    z = paddle.complex(x[0], x[1])
    return (paddle.linalg.eigvalsh(z, "L"), paddle.linalg.eigvalsh(z, "U"))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "uplo": ["L", "U"],
                "x": [
                    Data(shape=[1, 1]),
                    Data(shape=[4, 4]),
                    Data(shape=[3, 5, 5]),
                    Data(shape=[2, 1, 2, 2]),
                ],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "hermitian",
            calls={"pir": _hermitian, "legacy": _hermitian},
            vary={"x": [Data(shape=[2, 2, 3, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
