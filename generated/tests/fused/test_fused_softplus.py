"""Generated from fused/fused_softplus.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.fused.fused_softplus import TRANSLATOR


def _sample(beta, x):
    return legacy_op(
        "fused_softplus",
        "Out",
        X=x,
        beta=beta,
        threshold=1.0,
        fuse_activation="tanh",
        use_mkldnn=True,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "beta": [1.0, 2.5],
                "x": [Data(shape=[]), Data(shape=[5]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "optimized-by-paddle-3",
            vary={"x": [Data(values=[0.0])], "fuse_activation": ["tanh"]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            expect={"out": [0.6]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
