"""Generated from quantize/fake_channel_wise_quantize_abs_max.yaml by `nox -s generate`. Edit
that file, not this one.
"""

from paddle2ov import builder as b

from ..lib import quantization

ReduceMax = b.Operation("ReduceMax", 1)
Reshape = b.Operation("Reshape", 1)


def translate(
    x: b.Tensor, bit_length: int, round_type: int, quant_axis: int, is_test: bool, dequantizes: bool
) -> list[b.Value]:
    """Rounds each channel to a grid that reaches its largest magnitude."""
    if is_test and (not dequantizes):
        b.rule("fake_channel_wise_quantize_abs_max/stored_scale")
        raise b.Refusal("it takes its scales from whatever its own output held before")

    b.rule("fake_channel_wise_quantize_abs_max/general")
    other_axes: b.Value = [axis for axis in b.range(x.rank) if axis != quant_axis]
    largest: b.Value = ReduceMax(b.abs(x), other_axes, keep_dims=True) if other_axes else b.abs(x)
    return [
        quantization.on_grid(x, largest, bit_length, round_type, dequantizes),
        Reshape(largest, [-1]),
    ]


def output_dtypes(
    x: b.Tensor, bit_length: int, round_type: int, quant_axis: int, is_test: bool, dequantizes: bool
) -> list[b.DType]:
    return [x.dtype, x.dtype]


TRANSLATOR = b.Translator(
    op="fake_channel_wise_quantize_abs_max",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f16)),
        "bit_length": b.Parameter(type="int", required=False, default=8),
        "round_type": b.Parameter(type="int", required=False, default=1, only=[0, 1]),
        "quant_axis": b.Parameter(type="int", required=False, default=0, only=[0, 1]),
        "is_test": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out", "out_scale"),
    spellings=(
        b.Spelling(
            format="pir",
            op="fake_channel_wise_quantize_abs_max",
            sources={
                "x": ("x",),
                "bit_length": ("bit_length",),
                "round_type": ("round_type",),
                "quant_axis": ("quant_axis",),
                "is_test": ("is_test",),
            },
            results={"out": "0", "out_scale": "1"},
            operands=("x",),
        ),
        b.Spelling(
            format="pir",
            op="fake_channel_wise_quantize_dequantize_abs_max",
            sources={
                "x": ("x",),
                "bit_length": ("bit_length",),
                "round_type": ("round_type",),
                "quant_axis": ("quant_axis",),
                "is_test": ("is_test",),
            },
            results={"out": "0", "out_scale": "1"},
            operands=("x",),
            sets=("dequantizes",),
        ),
        b.Spelling(
            format="legacy",
            op="fake_channel_wise_quantize_abs_max",
            sources={
                "x": ("X",),
                "bit_length": ("bit_length",),
                "round_type": ("round_type",),
                "quant_axis": ("quant_axis",),
                "is_test": ("is_test",),
            },
            results={"out": "Out", "out_scale": "OutScale"},
        ),
        b.Spelling(
            format="legacy",
            op="fake_channel_wise_quantize_dequantize_abs_max",
            sources={
                "x": ("X",),
                "bit_length": ("bit_length",),
                "round_type": ("round_type",),
                "quant_axis": ("quant_axis",),
                "is_test": ("is_test",),
            },
            results={"out": "Out", "out_scale": "OutScale"},
            sets=("dequantizes",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("dequantizes",),
)

FILES = ("specs/ops/quantize/fake_channel_wise_quantize_abs_max.yaml",)
LINES = {"translate": "37 36 38 39 32 33 40 41", "output_dtypes": "14 15"}
