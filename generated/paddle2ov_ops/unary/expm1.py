"""Generated from unary/expm1.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions

Exp = b.Operation("Exp", 1)
Tanh = b.Operation("Tanh", 1)


def translate(x: b.Value) -> list[b.Value]:
    """Raises e to each value and subtracts 1, keeping the digits of small results."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("expm1/complex")
        return [complex_functions.complex_exp(x) - 1]

    b.rule("expm1/real")
    real: b.Value = b.cast(x, b.f32) if x.dtype in b.INTEGERS else x
    half: b.Value = Tanh(real * 0.5)
    return [b.select(b.abs(real) > 0.5, Exp(real) - 1, half * 2 / (1 - half))]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [b.f32 if x.dtype in b.INTEGERS else x.dtype]


TRANSLATOR = b.Translator(
    op="expm1",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="expm1", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="expm1", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/expm1.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "9 8 10 11 1:41 13 14", "output_dtypes": "1:36"}
