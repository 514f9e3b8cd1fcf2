"""Generated from unary/isfinite.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout

IsFinite = b.Operation("IsFinite", 10)


def translate(x: b.Value) -> list[b.Value]:
    """Tells which values are neither infinite nor NaN."""
    if x.dtype in b.INTEGERS:
        b.rule("isfinite/integer")
        return [layout.filled(True, x.shape, b.bool)]

    if x.dtype in [b.c64, b.c128]:
        b.rule("isfinite/complex")
        return [IsFinite(x.real) & IsFinite(x.imag)]

    b.rule("isfinite/real")
    return [IsFinite(x)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [b.bool]


TRANSLATOR = b.Translator(
    op="isfinite",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.f16, b.bf16, b.f32, b.f64, b.u8, b.i8, b.i16, b.i32, b.i64, b.c64, b.c128),
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="isfinite",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy", op="isfinite_v2", sources={"x": ("X",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/isfinite.yaml",)
LINES = {"translate": "17 16 18 20 19 21 22 23", "output_dtypes": "10"}
