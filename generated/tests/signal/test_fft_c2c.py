"""Generated from signal/fft_c2c.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.signal.fft_c2c import TRANSLATOR


def _sample(axes, forward, normalization, x):
    transform = paddle.fft.fftn if forward else paddle.fft.ifftn
    return paddle.as_real(transform(paddle.complex(x[0], x[1]), axes=axes, norm=normalization))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axes": [[-1], [0], [1, 2], [2, 0], [0, 1, 2]],
                "forward": [False, True],
                "normalization": ["backward", "forward", "ortho"],
                "x": [Data(shape=[2, 3, 4, 6]), Data(shape=[2, 2, 5, 8]), Data(shape=[2, 4, 1, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "long-and-no-power-of-two",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axes": [[-1]],
                "forward": [False, True],
                "normalization": ["ortho"],
                "x": [Data(shape=[2, 1, 1, 400]), Data(shape=[2, 1, 1, 729])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
