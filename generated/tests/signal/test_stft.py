"""Generated from signal/stft.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.signal.stft import TRANSLATOR


def _sample_pir(normalized, onesided, window, x):
    return paddle.as_real(paddle._C_ops.stft(x, window, window.shape[0], 3, normalized, onesided))


def _sample_legacy(normalized, onesided, window, x):
    z = legacy_op(
        "stft",
        dict(Out=paddle.complex(x, x).dtype),
        X=x,
        Window=window,
        n_fft=window.shape[0],
        hop_length=3,
        normalized=normalized,
        onesided=onesided,
    )
    return paddle.as_real(z)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "normalized": [False, True],
                "onesided": [True],
                "window": [
                    Data(shape=[8], dynamic=[]),
                    Data(shape=[5], dynamic=[]),
                    Data(shape=[5, 1], dynamic=[]),
                ],
                "x": [Data(shape=[2, 19], dynamic=[0])],
            },
            dtypes=[(["window", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
