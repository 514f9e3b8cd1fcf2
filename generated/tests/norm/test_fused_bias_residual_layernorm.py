"""Generated from norm/fused_bias_residual_layernorm.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.norm.fused_bias_residual_layernorm import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "residual",
            vary={
                "x": [Data(values=[[1, -2, 3], [0, 4, 1]], dtype="f32")],
                "bias": [Data(values=[0, 1, 2], dtype="f32")],
                "residual": [Data(values=[[1, 0, 2], [-1, 1, 0]], dtype="f32")],
                "norm_weight": [Data(values=[1, 2, -1], dtype="f32")],
                "norm_bias": [Data(values=[0, -1, -2], dtype="f32")],
            },
            release="3.0",
            attrs={"epsilon": 0.5, "residual_alpha": 2.0},
            expect={
                "out": [[-0.15987, -3.23821, -3.27898], [-1.24475, 1.31168, -2.08891]],
                "residual_out": [[3, -1, 9], [-2, 7, 3]],
            },
        ),
        testing.Group(
            "plain",
            vary={
                "x": [Data(values=[[1, -2, 3], [0, 4, 1]], dtype="f32")],
                "norm_weight": [Data(values=[1, 2, -1], dtype="f32")],
            },
            release="2.6",
            attrs={"epsilon": 0.5},
            expect={"out": [[0.15339, -2.45429, -1.07375], [-0.90536, 2.535, 0.36214]]},
        ),
        testing.Group(
            "two-axes-without-weight",
            vary={
                "x": [Data(values=[[[1, -2], [3, 6]]], dtype="f32")],
                "norm_bias": [Data(values=[0, 1, 2, -1], dtype="f32")],
            },
            release="3.0",
            attrs={"epsilon": 0.5},
            expect={"out": [[[-0.33333, -0.33333], [2.33333, 0.33333]]]},
        ),
        testing.Group(
            "sum-only",
            vary={
                "x": [Data(values=[[1, -2, 3], [0, 4, 1]], dtype="f32")],
                "residual": [Data(values=[[1, 0, 2], [-1, 1, 0]], dtype="f32")],
            },
            release="3.0",
            expect={"out": [[2, -2, 5], [-1, 5, 1]]},
        ),
        testing.Group(
            "bias-alone",
            vary={"x": [Data(shape=[2, 3])], "bias": [Data(shape=[3])]},
            dtypes=[(["x", "bias"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            refused="no residual",
        ),
        testing.Group(
            "quantized",
            vary={"x": [Data(shape=[2, 3])], "quant_scale": [0.5]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            refused="quantizes",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
