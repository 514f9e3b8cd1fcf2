"""Generated from quantize/quantize_linear.yaml by `nox -s generate`. Edit that file, not this
one.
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
    round_type: int,
) -> list[b.Value]:
    """Rounds to whole steps of a stored scale, for the tensor or for each channel."""
    if only_observer:
        b.rule("quantize_linear/observer")
        return [x]

    top: b.Value = b.power(2, bit_length - 1) - 1 if qmax is None else qmax
    if top in [448, 57344]:
        b.rule("quantize_linear/eight_bit_floats")
        raise b.Refusal("it quantizes to 8-bit floating point")

    b.rule("quantize_linear/general")
    span: b.Value = quantization.scale_against(scale, x, quant_axis)
    return [quantization.grid_steps(x, span, top, round_type)]


def output_dtypes(
    x: b.Tensor,
    scale: b.Tensor,
    quant_axis: int,
    bit_length: int,
    qmax: b.Value,
    only_observer: bool,
    round_type: int,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="quantize_linear",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f16)),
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
        "round_type": b.Parameter(type="int", required=False, default=0, only=[0, 1]),
        "is_test": b.Parameter(
            type="bool", required=False, default=True, only=[True], passed=False
        ),
    },
    outputs=("y",),
    spellings=(
        b.Spelling(
            format="pir",
            op="quantize_linear",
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
                "is_test": ("is_test",),
            },
            results={"y": "0"},
            operands=("x", "scale", "zero_point", "in_accum", "in_state"),
        ),
        b.Spelling(
            format="pir",
            op="quantize_linear_",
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
                "is_test": ("is_test",),
            },
            results={"y": "0"},
            operands=("x", "scale", "zero_point", "in_accum", "in_state"),
        ),
        b.Spelling(
            format="legacy",
            op="quantize_linear",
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
                "is_test": ("is_test",),
            },
            results={"y": "Y"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/quantize/quantize_linear.yaml", "specs/lib/quantization.yaml")
LINES = {"translate": "25 24 26 1:88 28 27 29 30 1:89 31", "output_dtypes": "10"}
