"""Generated from quantize/fake_channel_wise_dequantize_max_abs.yaml by `nox -s generate`. Edit
that file, not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.quantize.fake_channel_wise_dequantize_max_abs import TRANSLATOR


def _sample_pir(quant_axis, quant_bits, scales, x, x_num_col_dims):
    return paddle._C_ops.fake_channel_wise_dequantize_max_abs(
        x, scales, quant_bits, quant_axis, x_num_col_dims
    )


def _sample_legacy(quant_axis, quant_bits, scales, x, x_num_col_dims):
    return legacy_op(
        "fake_channel_wise_dequantize_max_abs",
        "Out",
        X=x,
        Scales=scales,
        quant_bits=quant_bits,
        quant_axis=quant_axis,
        x_num_col_dims=x_num_col_dims,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "quant_axis": [0, 1],
                "quant_bits": [[8, 4], [5, 8]],
                "scales": [[Data(shape=[3])], [Data(shape=[3]), Data(shape=[1])]],
                "x": [
                    Data(shape=[3, 3, 3], draw=[-1000, 1000]),
                    Data(shape=[3, 3, 3, 2], draw=[-1000, 1000]),
                ],
                "x_num_col_dims": [1, 2],
            },
            dtypes=[(["scales", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
