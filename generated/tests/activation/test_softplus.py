"""Generated from activation/softplus.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov_ops.activation.softplus import TRANSLATOR


def _sample(beta, threshold, x):
    return F.softplus(x, beta, threshold)


def _sample_where(beta):
    return abs(beta) > 0.1


def _complex(beta, threshold, x):
    return paddle.as_real(F.softplus(paddle.as_complex(x), beta, threshold))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "beta": [1.0, 2.5, -0.5],
                "threshold": [20.0, 1.0],
                "x": [Data(shape=[]), Data(shape=[0, 3]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={
                "beta": [1.0, 2.5],
                "threshold": [20.0, 1.0],
                "x": [Data(shape=[24, 2], dynamic=[0])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={"beta": [1.0], "threshold": [20.0], "x": [Data(shape=[16], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "on-the-threshold",
            calls={"pir": _sample, "legacy": _sample},
            vary={"beta": [1.0], "threshold": [1.0], "x": [Data(values=[0.5, 1.0, 1.5])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={"beta": [1.0], "threshold": [20.0], "x": [Data(shape=[24], draw=[-120, 120])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
