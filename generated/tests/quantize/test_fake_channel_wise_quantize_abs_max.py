"""Generated from quantize/fake_channel_wise_quantize_abs_max.yaml by `nox -s generate`. Edit
that file, not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.quantize.fake_channel_wise_quantize_abs_max import TRANSLATOR


def _sample_pir(bit_length, quant_axis, round_type, x):
    return paddle._C_ops.fake_channel_wise_quantize_dequantize_abs_max(
        x, bit_length, round_type, quant_axis
    )


def _sample_legacy(bit_length, quant_axis, x):
    return legacy_op(
        "fake_channel_wise_quantize_dequantize_abs_max",
        "Out OutScale",
        X=x,
        bit_length=bit_length,
        quant_axis=quant_axis,
    )


def _sample_where(quant_axis, x):
    return quant_axis < len(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "bit_length": [8, 4],
                "quant_axis": [0, 1],
                "round_type": [0, 1],
                "x": [Data(shape=[5]), Data(shape=[2, 5]), Data(shape=[2, 3, 4, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "empty-channel",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [8],
                "quant_axis": [0],
                "round_type": [0, 1],
                "x": [Data(values=[[0, 0], [1, -3]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "int8",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [8],
                "quant_axis": [0],
                "round_type": [0, 1],
                "x": [Data(values=[[0, 0, 0], [1, -3, 0.7], [5e-40, 0, -2e-40]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            options=["int8"],
        ),
        testing.Group(
            "steps",
            vary={"x": [Data(values=[[1, 4], [1, -3]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="fake_channel_wise_quantize_abs_max",
            expect={"out": [[32, 127], [42, -127]], "out_scale": [4, 3]},
        ),
        testing.Group(
            "legacy-steps",
            vary={"x": [Data(values=[[1, 4], [1, -3]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="1.8",
            op="fake_channel_wise_quantize_abs_max",
            expect={"out": [[32, 127], [42, -127]], "out_scale": [4, 3]},
        ),
        testing.Group(
            "stored-scale",
            vary={"x": [Data(shape=[2, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            op="fake_channel_wise_quantize_abs_max",
            attrs={"is_test": True},
            refused="its own output",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
