"""Generated from norm/instance_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.norm.instance_norm import TRANSLATOR


def _sample(bias, epsilon, scale, x):
    return F.instance_norm(x, weight=scale, bias=bias, eps=epsilon)


def _sample_where(bias, scale):
    return (scale is None) == (bias is None)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "bias": [Data(shape=[3], weight=True), None],
                "epsilon": [1e-05, 0.001],
                "scale": [Data(shape=[3], weight=True), None],
                "x": [
                    Data(shape=[2, 3], dynamic=[0, 2, 3, 4]),
                    Data(shape=[2, 3, 5], dynamic=[0, 2, 3, 4]),
                    Data(shape=[2, 3, 4, 5], dynamic=[0, 2, 3, 4]),
                    Data(shape=[1, 3, 2, 4, 5], dynamic=[0, 2, 3, 4]),
                ],
            },
            dtypes=[(["bias", "scale", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "small-variance",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "bias": [Data(shape=[3], weight=True)],
                "epsilon": [0.001],
                "scale": [Data(shape=[3], weight=True)],
                "x": [Data(shape=[2, 3, 5], draw=[-0.02, 0.02], dynamic=[0, 2, 3, 4])],
            },
            dtypes=[(["bias", "scale", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
