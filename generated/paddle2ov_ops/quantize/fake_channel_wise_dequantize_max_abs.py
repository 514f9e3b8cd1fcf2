"""Generated from quantize/fake_channel_wise_dequantize_max_abs.yaml by `nox -s generate`. Edit
that file, not this one.
"""

from paddle2ov import builder as b

from ..lib import quantization


def translate(
    x: b.Tensor,
    scales: list[b.Value],
    quant_bits: list[b.Value],
    quant_axis: int,
    x_num_col_dims: int,
) -> list[b.Value]:
    """Turns the steps of a weight, or of its product with quantized input, back into values."""
    if b.len(scales) == 1:
        b.rule("fake_channel_wise_dequantize_max_abs/weight")
        top: b.Value = b.prod(
            [b.power(2, bits - 1) - 1 for bits in b.each(quant_bits[: b.len(scales)])]
        )
        return [x * (quantization.scale_against(scales[0], x, quant_axis) / top)]

    b.rule("fake_channel_wise_dequantize_max_abs/product")
    top = b.prod([b.power(2, bits - 1) - 1 for bits in b.each(quant_bits[: b.len(scales)])])
    span: b.Value = quantization.scale_against(
        scales[0], x, b.max(x_num_col_dims, 1)
    ) * quantization.scale_against(scales[1], x, -1)
    return [x * (span / top)]


def output_dtypes(
    x: b.Tensor,
    scales: list[b.Value],
    quant_bits: list[b.Value],
    quant_axis: int,
    x_num_col_dims: int,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fake_channel_wise_dequantize_max_abs",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16)),
        "scales": b.Parameter(type="tensors", dtypes=(b.f32, b.f64, b.f16)),
        "quant_bits": b.Parameter(type="ints", required=False, default=[8]),
        "quant_axis": b.Parameter(type="int", required=False, default=0, only=[0, 1]),
        "x_num_col_dims": b.Parameter(type="int", required=False, default=1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fake_channel_wise_dequantize_max_abs",
            sources={
                "x": ("x",),
                "scales": ("scales",),
                "quant_bits": ("quant_bits",),
                "quant_axis": ("quant_axis",),
                "x_num_col_dims": ("x_num_col_dims",),
            },
            results={"out": "0"},
            operands=("x", "scales"),
        ),
        b.Spelling(
            format="legacy",
            op="fake_channel_wise_dequantize_max_abs",
            sources={
                "x": ("X",),
                "scales": ("Scales",),
                "quant_bits": ("quant_bits",),
                "quant_axis": ("quant_axis",),
                "x_num_col_dims": ("x_num_col_dims",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/quantize/fake_channel_wise_dequantize_max_abs.yaml",)
LINES = {"translate": "24 23 20 25 26 20 28 29", "output_dtypes": "13"}
