"""Generated from signal/fft_r2c.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.signal.fft_r2c import TRANSLATOR


def _sample(axes, forward, normalization, onesided, x):
    transform = [[paddle.fft.ifftn, paddle.fft.fftn], [paddle.fft.ihfftn, paddle.fft.rfftn]]
    z = transform[onesided][forward](x, axes=axes, norm=normalization)
    return (paddle.real(z), paddle.imag(z))


def _squares_of_places_pass_32_bits(x):
    return paddle.as_real(paddle.fft.rfft(x))


def _speech_frames(x):
    return paddle.as_real(paddle.fft.rfft(x, norm="ortho"))


def _shortened(x):
    return paddle.as_real(paddle.fft.rfft(x, n=5))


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
                "onesided": [False, True],
                "x": [
                    Data(shape=[3, 4, 6]),
                    Data(shape=[2, 5, 7]),
                    Data(shape=[4, 1, 2]),
                    Data(shape=[2, 3, 1]),
                ],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "squares-of-places-pass-32-bits",
            calls={
                "pir": _squares_of_places_pass_32_bits,
                "legacy": _squares_of_places_pass_32_bits,
            },
            vary={"x": [Data(shape=[1, 50001], draw=[-0.01, 0.01])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "speech-frames",
            calls={"pir": _speech_frames, "legacy": _speech_frames},
            vary={"x": [Data(shape=[2, 400])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "shortened",
            calls={"pir": _shortened, "legacy": _shortened},
            vary={"x": [Data(shape=[2, 8], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
