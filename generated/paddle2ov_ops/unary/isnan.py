"""Generated from unary/isnan.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout

IsNaN = b.Operation("IsNaN", 10)


def translate(x: b.Value) -> list[b.Value]:
    """Tells which values are NaN."""
    if x.dtype in b.INTEGERS:
        b.rule("isnan/integer")
        return [layout.filled(False, x.shape, b.bool)]

    if x.dtype in [b.c64, b.c128]:
        b.rule("isnan/complex")
        return [IsNaN(x.real) | IsNaN(x.imag)]

    b.rule("isnan/real")
    return [IsNaN(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [b.bool]


TRANSLATOR = b.Translator(
    op="isnan",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.f16, b.bf16, b.f32, b.f64, b.u8, b.i8, b.i16, b.i32, b.i64, b.c64, b.c128),
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="isnan", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="isnan_v2", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/isnan.yaml",)
LINES = {"translate": "17 16 18 20 19 21 22 23", "output_dtypes": "10"}
