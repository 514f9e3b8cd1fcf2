"""Generated from unary/scale.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, complex_arithmetic, integers


def translate(x: b.Value, scale: b.Value, bias: b.Value, bias_after_scale: bool) -> list[b.Value]:
    """Multiplies by one number and adds another, in either order."""
    if b.known([scale, bias]) and scale == 1 and (bias == 0):
        b.rule("scale/unchanged")
        return [x]

    if x.dtype in b.FLOATS:
        b.rule("scale/real")
        return [linear_in_order(x, scale, bias, bias_after_scale)]

    if x.dtype in b.INTEGERS:
        b.rule("scale/integer")
        return [
            integers.narrowed(
                linear_in_order(integers.widened(x), b.int(scale), b.int(bias), bias_after_scale),
                x.dtype,
            )
        ]

    if x.dtype == b.bool:
        b.rule("scale/boolean")
        return [
            x & (scale != 0) | (bias != 0) if bias_after_scale else (x | (bias != 0)) & (scale != 0)
        ]

    b.rule("scale/complex")
    factor: b.Value
    offset: b.Value
    factor, offset = [b.const(scale, x.dtype), b.const(bias, x.dtype)]
    product: b.Value = complex_arithmetic.complex_times(x, factor)
    shift: b.Value = (
        offset if bias_after_scale else complex_arithmetic.complex_times(offset, factor)
    )
    return [b.complex(product.real + shift.real, product.imag + shift.imag)]


def output_dtypes(
    x: b.Value, scale: b.Value, bias: b.Value, bias_after_scale: bool
) -> list[b.DType]:
    return [x.dtype]


def linear_in_order(x: b.Value, factor: b.Value, offset: b.Value, offset_last: b.Value) -> b.Value:
    """Scales and shifts a real or integer tensor."""
    if offset_last:
        b.rule("scale.linear_in_order()/offset_last")
        return arithmetic.shifted(arithmetic.scaled(x, factor), offset)

    b.rule("scale.linear_in_order()/offset_first")
    return arithmetic.scaled(arithmetic.shifted(x, offset), factor)


TRANSLATOR = b.Translator(
    op="scale",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
        "scale": b.Parameter(type="number", required=False, default=1.0),
        "bias": b.Parameter(type="number", required=False, default=0.0),
        "bias_after_scale": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="scale",
            sources={
                "x": ("x",),
                "scale": ("scale",),
                "bias": ("bias",),
                "bias_after_scale": ("bias_after_scale",),
            },
            results={"out": "0"},
            operands=("x", "scale"),
        ),
        b.Spelling(
            format="legacy",
            op="scale",
            sources={
                "x": ("X",),
                "scale": ("ScaleTensor", "scale"),
                "bias": ("BiasTensor", "bias"),
                "bias_after_scale": ("bias_after_scale",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/scale.yaml",)
LINES = {
    "translate": "31 30 32 34 33 35 37 36 38 40 39 41 42 44 45 46 47",
    "output_dtypes": "12",
    "linear_in_order": "24 23 25 26 27",
}
