"""Generated from math/add.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast, complex_arithmetic, integers


def translate(x: b.Value, y: b.Value, axis: int) -> list[b.Value]:
    """Adds element by element."""
    if x.dtype in [b.c64, b.c128] or y.dtype in [b.c64, b.c128]:
        b.rule("add/complex")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        a: b.Value = complex_arithmetic.complex_operand(left)
        _b: b.Value = complex_arithmetic.complex_operand(right)
        return [b.complex(a.real + _b.real, a.imag + _b.imag)]

    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    if x.dtype == b.f64 and (not b.known([left, right])):
        b.rule("add/double")
        return [b.cast(b.cast(left, b.f32) + b.cast(right, b.f32), b.f64)]

    b.rule("add/real")
    return [integers.narrowed(integers.widened(left) + integers.widened(right), x.dtype)]


def output_dtypes(x: b.Value, y: b.Value, axis: int) -> list[b.DType]:
    return [y.dtype if y.dtype in [b.c64, b.c128] else x.dtype]


TRANSLATOR = b.Translator(
    op="add",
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
            op="add",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="elementwise_add",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/math/add.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "17 16 1:31 1:32 19 20 21 1:31 1:32 24 23 25 26 27", "output_dtypes": "10"}
