"""Generated from math/subtract.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast, complex_arithmetic, integers


def translate(x: b.Value, y: b.Value, axis: int) -> list[b.Value]:
    """Subtracts element by element."""
    if x.dtype in [b.c64, b.c128] or y.dtype in [b.c64, b.c128]:
        b.rule("subtract/complex")
        left: b.Value = broadcast.align(x, y.rank, axis)
        right: b.Value = broadcast.align(y, x.rank, axis)
        a: b.Value = complex_arithmetic.complex_operand(left)
        _b: b.Value = complex_arithmetic.complex_operand(right)
        return [b.complex(a.real - _b.real, a.imag - _b.imag)]

    left = broadcast.align(x, y.rank, axis)
    right = broadcast.align(y, x.rank, axis)
    if x.dtype == b.f64 and (not b.known([left, right])):
        b.rule("subtract/double")
        return [b.cast(b.cast(left, b.f32) - b.cast(right, b.f32), b.f64)]

    b.rule("subtract/real")
    return [integers.narrowed(integers.widened(left) - integers.widened(right), x.dtype)]


def output_dtypes(x: b.Value, y: b.Value, axis: int) -> list[b.DType]:
    return [y.dtype if y.dtype in [b.c64, b.c128] else x.dtype]


TRANSLATOR = b.Translator(
    op="subtract",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64, b.c64, b.c128),
        ),
        "y": b.Parameter(
            type="tensor",
            dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64, b.c64, b.c128),
        ),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="subtract",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="elementwise_sub",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="minus",
            sources={"x": ("X",), "y": ("Y",), "axis": ()},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/math/subtract.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "18 17 1:31 1:32 20 21 22 1:31 1:32 25 24 26 27 28", "output_dtypes": "10"}
