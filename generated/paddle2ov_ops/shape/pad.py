"""Generated from shape/pad.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Pad = b.Operation("Pad", 12)


def translate(x: b.Value, pad_value: b.Value, paddings: list[b.Value]) -> list[b.Value]:
    """Adds cells of one value before and after every axis."""
    if not b.any(paddings):
        b.rule("pad/unchanged")
        return [x]

    b.rule("pad/general")
    fill: b.Value = (
        b.float(pad_value) if x.dtype in [b.c64, b.c128] else b.const(pad_value, x.dtype)
    )
    return [Pad(x, paddings[::2], paddings[1::2], fill, pad_mode="constant")]


def output_dtypes(x: b.Value, pad_value: b.Value, paddings: list[b.Value]) -> list[b.DType]:
    return [x.dtype]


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
LINES = {"translate": "23 22 24 25 19 26", "output_dtypes": "12"}
