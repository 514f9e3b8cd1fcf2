"""Generated from norm/affine_channel.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.norm.affine_channel import TRANSLATOR


def _sample_pir(bias, data_layout, scale, x):
    return paddle._C_ops.affine_channel(x, scale, bias, data_layout)


def _sample_legacy(bias, data_layout, scale, x):
    return legacy_op("affine_channel", "Out", X=x, Scale=scale, Bias=bias, data_layout=data_layout)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bias": [Data(shape=[3], weight=True)],
                "data_layout": ["NCHW", "NHWC", "AnyLayout"],
                "scale": [Data(shape=[3], weight=True)],
                "x": [Data(shape=[2, 3], dynamic=[0, 2]), Data(shape=[2, 3, 4, 3], dynamic=[0, 2])],
            },
            dtypes=[(["bias", "scale", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
