"""Generated from quantize/dequantize_linear.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import quantization


def translate(
    x: b.Tensor,
    scale: b.Tensor,
    quant_axis: int,
    bit_length: int,
    qmax: b.Value,
    only_observer: bool,
) -> list[b.Value]:
    """Turns whole steps of a stored scale back into values."""
    if only_observer:
        b.rule("dequantize_linear/observer")
        return [x]

    top: b.Value = b.power(2, bit_length - 1) - 1 if qmax is None else qmax
    if b.option("int8") and top == 127 and b.known(x):
        b.rule("dequantize_linear/int8_weights")
        span: b.Value = quantization.scale_against(scale, x, quant_axis)
        step: b.Value = span / top
        values: b.Value = b.cast(x, scale.dtype) * step
        return [quantization.byte_grid(values, step, step, 0)]

    b.rule("dequantize_linear/general")
    span = quantization.scale_against(scale, x, quant_axis)
    step = span / top
    values = b.cast(x, scale.dtype) * step
    return [values]


def output_dtypes(
    x: b.Tensor,
    scale: b.Tensor,
    quant_axis: int,
    bit_length: int,
    qmax: b.Value,
    only_observer: bool,
) -> list[b.DType]:
    return [x.dtype if only_observer else scale.dtype]


TRANSLATOR = b.Translator(
    op="dequantize_linear",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.i8)),
        "scale": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16)),
        "zero_point": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
            required=False,
            passed=False,
        ),
        "in_accum": b.Parameter(type="tensor", dtypes=(b.f32, b.f16), required=False, passed=False),
        "in_state": b.Parameter(type="tensor", dtypes=(b.f32, b.f16), required=False, passed=False),
        "quant_axis": b.Parameter(type="int", required=False, default=0),
        "bit_length": b.Parameter(type="int", required=False, default=8),
        "qmin": b.Parameter(type="int", required=False, passed=False),
        "qmax": b.Parameter(type="int", required=False),
        "only_observer": b.Parameter(type="bool", required=False, default=False),
        "moving_rate": b.Parameter(type="float", required=False, default=0.9, passed=False),
        "round_type": b.Parameter(type="int", required=False, default=0, passed=False),
    },
    outputs=("y",),
    spellings=(
        b.Spelling(
            format="pir",
            op="dequantize_linear",
            sources={
                "x": ("x",),
                "scale": ("scale",),
                "zero_point": ("zero_point",),
                "in_accum": ("in_accum",),
                "in_state": ("in_state",),
                "quant_axis": ("quant_axis",),
                "bit_length": ("bit_length",),
                "qmin": ("qmin",),
                "qmax": ("qmax",),
                "only_observer": ("only_observer",),
                "moving_rate": ("moving_rate",),
                "round_type": ("round_type",),
            },
            results={"y": "0"},
            operands=("x", "scale", "zero_point", "in_accum", "in_state"),
        ),
        b.Spelling(
            format="pir",
            op="dequantize_linear_",
            sources={
                "x": ("x",),
                "scale": ("scale",),
                "zero_point": ("zero_point",),
                "in_accum": ("in_accum",),
                "in_state": ("in_state",),
                "quant_axis": ("quant_axis",),
                "bit_length": ("bit_length",),
                "qmin": ("qmin",),
                "qmax": ("qmax",),
                "only_observer": ("only_observer",),
                "moving_rate": ("moving_rate",),
                "round_type": ("round_type",),
            },
            results={"y": "0"},
            operands=("x", "scale", "zero_point", "in_accum", "in_state"),
        ),
        b.Spelling(
            format="legacy",
            op="dequantize_linear",
            sources={
                "x": ("X",),
                "scale": ("Scale",),
                "zero_point": ("ZeroPoint",),
                "in_accum": ("InAccum",),
                "in_state": ("InState",),
                "quant_axis": ("quant_axis",),
                "bit_length": ("bit_length",),
                "qmin": ("qmin",),
                "qmax": ("qmax",),
                "only_observer": ("only_observer",),
                "moving_rate": ("moving_rate",),
                "round_type": ("round_type",),
            },
            results={"y": "Y"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/quantize/dequantize_linear.yaml", "specs/lib/quantization.yaml")
LINES = {"translate": "32 31 33 1:88 35 34 1:89 27 28 36 37 1:89 27 28 38", "output_dtypes": "13"}
