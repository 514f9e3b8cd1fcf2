"""Generated from math/multiply.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast


def translate(x: b.Value, y: b.Value, axis: int) -> list[b.Value]:
    """Multiplies element by element."""
    b.rule("multiply/general")
    left: b.Value = broadcast.align(x, y.rank, axis)
    right: b.Value = broadcast.align(y, x.rank, axis)
    dtype: b.Value = y.dtype if y.dtype in [b.c64, b.c128] else x.dtype
    a: b.Value = b.cast(left, dtype)
    _b: b.Value = b.cast(right, dtype)
    return [a * _b]


def output_dtypes(x: b.Value, y: b.Value, axis: int) -> list[b.DType]:
    dtype: b.Value = y.dtype if y.dtype in [b.c64, b.c128] else x.dtype
    return [dtype]


TRANSLATOR = b.Translator(
    op="multiply",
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
        "y": b.Parameter(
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
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="multiply",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="elementwise_mul",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/math/multiply.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "10 1:31 1:32 1:49 1:50 1:51 11", "output_dtypes": "1:49 1:47"}
