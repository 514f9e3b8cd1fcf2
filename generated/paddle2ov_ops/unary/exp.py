"""Generated from unary/exp.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import complex_functions

Exp = b.Operation("Exp", 1)


def translate(x: b.Value) -> list[b.Value]:
    """Raises e to each value."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("exp/complex")
        return [complex_functions.complex_exp(x)]

    b.rule("exp/real")
    real: b.Value = b.cast(x, b.f32) if x.dtype in b.INTEGERS else x
    return [Exp(real)]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [b.f32 if x.dtype in b.INTEGERS else x.dtype]


TRANSLATOR = b.Translator(
    op="exp",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="exp", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="exp", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/exp.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "9 8 10 11 1:41 12", "output_dtypes": "1:36"}
