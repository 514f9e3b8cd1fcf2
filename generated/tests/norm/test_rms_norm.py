"""Generated from norm/rms_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.norm.rms_norm import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "renamed",
            vary={
                "x": [Data(values=[[1, -2, 3], [0, 4, 1]], dtype="f32")],
                "norm_weight": [Data(values=[1, 2, -1], dtype="f32")],
            },
            release="3.3",
            op="fused_rms_norm_quant",
            attrs={"epsilon": 0.5, "begin_norm_axis": 1},
            expect={"out": [[0.43994, -1.75977, -1.31982], [0, 3.22155, -0.40269]]},
        ),
        testing.Group(
            "legacy",
            vary={
                "x": [Data(values=[[1, -2, 3], [0, 4, 1]], dtype="f32")],
                "norm_weight": [Data(values=[1, 2, -1], dtype="f32")],
            },
            release="2.6",
            op="rms_norm",
            attrs={"epsilon": 0.5, "begin_norm_axis": 1},
            expect={"out": [[0.43994, -1.75977, -1.31982], [0, 3.22155, -0.40269]]},
        ),
        testing.Group(
            "two-axes",
            vary={
                "x": [Data(values=[[[1, -2, 3], [0, 4, 1]]], dtype="f32")],
                "norm_weight": [Data(values=[[1, 0, 2], [-1, 1, 0]], dtype="f32")],
            },
            release="3.3",
            op="rms_norm",
            attrs={"epsilon": 0.5, "normalized_shape": [2, 3]},
            expect={"out": [[[0.42008, 0, 2.5205], [0, 1.68034, 0]]]},
        ),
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
            attrs={"epsilon": 0.5, "begin_norm_axis": 1},
            expect={
                "out": [[0.46499, -1.46499, -3.62747], [-0.25131, 2.01575, -2.75394]],
                "residual_out": [[2, -1, 7], [-1, 6, 3]],
            },
        ),
        testing.Group(
            "squares-beyond-f16",
            vary={"x": [Data(values=[[300, -400]], dtype="f16")]},
            release="3.3",
            op="rms_norm",
            expect={"out": [[0.84853, -1.13137]]},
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
