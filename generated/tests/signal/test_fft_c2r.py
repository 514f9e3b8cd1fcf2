"""Generated from signal/fft_c2r.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.signal.fft_c2r import TRANSLATOR


def _sample(axes, forward, normalization, x):
    transform = paddle.fft.hfftn if forward else paddle.fft.irfftn
    return transform(paddle.complex(x[0], x[1]), axes=axes, norm=normalization)


def _no_samples(x):
    return paddle.fft.irfft(paddle.as_complex(x))


def _odd_length(x):
    return paddle.fft.irfft(paddle.complex(x[0], x[1]), n=7)


def _even_length(x):
    return paddle.fft.hfft(paddle.complex(x[0], x[1]), n=8, axis=0, norm="ortho")


def _one_point(x):
    return paddle.fft.irfft(paddle.complex(x[0], x[1]), n=1)


def _surplus_frequencies(x):
    return paddle._C_ops.fft_c2r(paddle.complex(x[0], x[1]), [1], "backward", False, 4)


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
                "x": [Data(shape=[2, 3, 4, 6]), Data(shape=[2, 2, 5, 9]), Data(shape=[2, 4, 3, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "no-samples",
            calls={"pir": _no_samples},
            vary={"x": [Data(shape=[3, 1, 2], dynamic=[0, 1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="no samples",
        ),
        testing.Group(
            "odd-length",
            calls={"pir": _odd_length, "legacy": _odd_length},
            vary={"x": [Data(shape=[2, 3, 4], dynamic=[1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "even-length",
            calls={"pir": _even_length, "legacy": _even_length},
            vary={"x": [Data(shape=[2, 5, 3], dynamic=[2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-point",
            calls={"pir": _one_point, "legacy": _one_point},
            vary={"x": [Data(shape=[2, 3, 1], dynamic=[1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "surplus-frequencies",
            calls={"pir": _surplus_frequencies},
            vary={"x": [Data(shape=[2, 2, 6], dynamic=[1, 2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
