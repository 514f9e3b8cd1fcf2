"""Generated from norm/layer_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, np, paddle
from paddle2ov_ops.norm.layer_norm import TRANSLATOR


def _sample_pir(begin_norm_axis, bias, epsilon, scale, x):
    return paddle._C_ops.layer_norm(x, scale, bias, epsilon, begin_norm_axis)


def _sample_legacy(begin_norm_axis, bias, epsilon, scale, x):
    return legacy_op(
        "layer_norm",
        "Y Mean Variance",
        X=x,
        Scale=scale,
        Bias=bias,
        epsilon=epsilon,
        begin_norm_axis=begin_norm_axis,
    )[0]


def _sample_where(begin_norm_axis, x):
    return np.prod(x[begin_norm_axis:]) == 6


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "begin_norm_axis": [1, 2, 4],
                "bias": [Data(shape=[6], weight=True), None],
                "epsilon": [1e-05, 0.001],
                "scale": [Data(shape=[6], weight=True), None],
                "x": [
                    Data(shape=[4, 6]),
                    Data(shape=[4, 2, 3]),
                    Data(shape=[2, 4, 6]),
                    Data(shape=[2, 4, 3, 2]),
                    Data(shape=[2, 2, 3, 2, 6]),
                    Data(shape=[2, 2, 1, 2, 3, 2]),
                ],
            },
            dtypes=[(["bias", "scale", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "small-variance",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "begin_norm_axis": [1],
                "bias": [Data(shape=[6], weight=True)],
                "epsilon": [0.001],
                "scale": [Data(shape=[6], weight=True)],
                "x": [Data(shape=[4, 6], draw=[-0.02, 0.02])],
            },
            dtypes=[(["bias", "scale", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-samples",
            calls={"pir": _sample_pir},
            vary={
                "begin_norm_axis": [1],
                "bias": [Data(shape=[6], weight=True)],
                "epsilon": [1e-05],
                "scale": [Data(shape=[6], weight=True)],
                "x": [Data(shape=[0, 6])],
            },
            dtypes=[(["bias", "scale", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
