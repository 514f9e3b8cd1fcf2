"""Generated from norm/group_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.norm.group_norm import TRANSLATOR


def _sample_pir(bias, data_format, epsilon, groups, scale, x):
    return paddle._C_ops.group_norm(x, scale, bias, epsilon, groups, data_format)


def _sample_legacy(bias, data_format, epsilon, groups, scale, x):
    return legacy_op(
        "group_norm",
        "Y Mean Variance",
        X=x,
        Scale=scale,
        Bias=bias,
        epsilon=epsilon,
        groups=groups,
        data_layout=data_format,
    )[0]


def _sample_where(data_format, groups, x):
    return (data_format == "NCHW" or x[-1] == 6) and (len(x) > 2 or groups < 6)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "bias": [Data(shape=[6], weight=True), None],
                "data_format": ["NCHW", "NHWC"],
                "epsilon": [1e-05, 0.1],
                "groups": [1, 2, 6],
                "scale": [Data(shape=[6], weight=True), None],
                "x": [
                    Data(shape=[2, 6], dynamic=[0, 2]),
                    Data(shape=[2, 6, 5], dynamic=[0, 2]),
                    Data(shape=[2, 6, 4, 6], dynamic=[0, 2]),
                    Data(shape=[1, 6, 2, 3, 6], dynamic=[0, 2]),
                ],
            },
            dtypes=[(["bias", "scale", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "no-samples",
            calls={"pir": _sample_pir},
            vary={
                "bias": [Data(shape=[6], weight=True)],
                "data_format": ["NCHW", "NHWC"],
                "epsilon": [1e-05],
                "groups": [2],
                "scale": [Data(shape=[6], weight=True)],
                "x": [Data(shape=[0, 6, 4, 6], dynamic=[0, 2])],
            },
            dtypes=[(["bias", "scale", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
