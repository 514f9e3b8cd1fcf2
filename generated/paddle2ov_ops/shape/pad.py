"""Generated from shape/pad.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout

Pad = b.Operation("Pad", 12)


def translate(x: b.Value, pad_value: b.Value, paddings: list[b.Value]) -> list[b.Value]:
    """Adds cells of one value before and after every axis."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("pad/complex_pair")
        return [b.complex(bordered(x.real, paddings, pad_value), bordered(x.imag, paddings, 0))]

    b.rule("pad/general")
    return [bordered(x, paddings, pad_value)]


def output_dtypes(x: b.Value, pad_value: b.Value, paddings: list[b.Value]) -> list[b.DType]:
    return [x.dtype]


def bordered(x: b.Value, widths: b.Value, value: b.Value) -> b.Value:
    """Pads a real tensor, given the two widths of each axis in turn."""
    if not b.any(widths):
        b.rule("pad.bordered()/unchanged")
        return x

    if b.known(value):
        b.rule("pad.bordered()/fixed_value")
        before: b.Value = widths[::2]
        after: b.Value = widths[1::2]
        return Pad(x, before, after, b.const(value, x.dtype), pad_mode="constant")

    b.rule("pad.bordered()/fed_value")
    before = widths[::2]
    after = widths[1::2]
    padded: b.Value = Pad(x, before, after, b.const(0, x.dtype), pad_mode="constant")
    inside: b.Value = Pad(
        layout.filled(1, x.shape, b.i32), before, after, b.const(0, b.i32), pad_mode="constant"
    )
    return b.select(inside == 1, padded, b.const(value, x.dtype))


TRANSLATOR = b.Translator(
    op="pad",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.f32,
                b.f64,
                b.i32,
                b.i64,
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.f16,
                b.bf16,
                b.c64,
                b.c128,
            ),
        ),
        "pad_value": b.Parameter(type="number", required=False, default=0.0),
        "paddings": b.Parameter(type="ints"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="pad",
            sources={"x": ("x",), "pad_value": ("pad_value",), "paddings": ("paddings",)},
            results={"out": "0"},
            operands=("x", "pad_value"),
        ),
        b.Spelling(
            format="legacy",
            op="pad",
            sources={"x": ("X",), "pad_value": ("pad_value",), "paddings": ("paddings",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/shape/pad.yaml",)
LINES = {
    "translate": "41 40 42 43 44",
    "output_dtypes": "11",
    "bordered": "27 26 28 30 29 23 24 31 33 23 24 35 36 37",
}
