"""Generated from logic/masked_fill.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Value, mask: b.Tensor, value: b.Value) -> list[b.Value]:
    """Replaces the elements under a mask with a value."""
    b.rule("masked_fill/general")
    surplus: b.Value = value.rank - b.max(x.rank, mask.rank)
    fill: b.Value = Reshape(value, value.shape[surplus:]) if surplus > 0 else value
    return [b.select(mask, b.cast(fill, x.dtype), x)]


def output_dtypes(x: b.Value, mask: b.Tensor, value: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="masked_fill",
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
        "mask": b.Parameter(type="tensor", dtypes=(b.bool,)),
        "value": b.Parameter(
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
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="masked_fill",
            sources={"x": ("x",), "mask": ("mask",), "value": ("value",)},
            results={"out": "0"},
            operands=("x", "mask", "value"),
        ),
        b.Spelling(
            format="legacy",
            op="masked_fill",
            sources={"x": ("x",), "mask": ("mask",), "value": ("value",)},
            results={"out": "out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/logic/masked_fill.yaml",)
LINES = {"translate": "19 21 22 23", "output_dtypes": "12"}
